package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.Advice;
import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.values.BadCell;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a table's cells, which surveys them, builds columns from them, or both. Where its builders outgrow
 * their memory, as those of 2,000 columns of words do, it leaves the later columns to another pass.
 */
public final class Pass {

  private static final int BYTES_BETWEEN_CHECKS = 1 << 17;

  private final int width;
  private final Cell view = Cell.reusable();
  /** By a column's place in a line. */
  private final @Nullable ColumnBuilder[] builderAt;
  private final List<ColumnPlan> plans = new ArrayList<>();
  private final BlockSink sink;
  private final long memory;
  private @Nullable Survey survey;
  private int firstColumn;
  private int blockRows = Integer.MAX_VALUE;
  private int rows;
  private long unchecked;

  /** @param memory what the builders may hold together */
  public Pass(int width, BlockSink sink, long memory) {
    this.width = width;
    this.sink = sink;
    this.memory = memory;
    builderAt = new ColumnBuilder[width];
  }

  public Pass surveying(Survey chosen) {
    survey = chosen;
    return this;
  }

  /** Builds up to so many columns from the first on, as far as memory allows. */
  public Pass building(List<ColumnPlan> columns, int first, int most, ReadOptions options) {
    firstColumn = first;
    blockRows = Block.rows(Math.max(1, columns.size()));
    for (ColumnPlan plan : columns.subList(first, first + Math.min(most, columns.size() - first))) {
      int column = first + plans.size();
      ColumnBuilder.Output output = (index, bytes) -> sink.append(column, index, bytes);
      builderAt[plan.place().cell()] = plan.type().holdsValues()
          ? new ValueBuilder(plan, options, output)
          : new WordBuilder(plan, output);
      plans.add(plan);
    }
    return this;
  }

  /** Always true, so that it can be a visitor of all rows. */
  public boolean add(Line line) {
    for (int index = 0; index < width; index++) {
      ColumnBuilder builder = builderAt[index];
      if (survey != null) {
        survey.add(index, line.number(), line.show(index, view));
      } else if (builder != null) {
        line.show(index, view);
      }
      try {
        if (builder != null) {
          builder.add(view);
        }
      } catch (BadCell bad) {
        giveUp(line, index, bad);
      }
    }
    if (++rows % blockRows == 0) {
      builders().forEach(ColumnBuilder::endBlock);
    }
    unchecked += line.leastBytes();
    if (unchecked > BYTES_BETWEEN_CHECKS) {
      unchecked = 0;
      while (plans.size() > 1 && bytes() > memory) {
        keepFirst(plans.size() / 2);
      }
    }
    return true;
  }

  /** While the survey goes on, the plans are only a guess, which this cell has proved wrong. */
  private void giveUp(Line line, int index, BadCell bad) {
    if (survey == null) {
      Place place =
          plans.stream().map(ColumnPlan::place).filter(each -> each.cell() == index).findFirst().orElseThrow();
      throw new UnreadableFile("type", "line " + line.number() + ", " + place.description() + ": " + bad.getMessage()
          + " Mend it, or set " + Advice.type(place.name(), "text") + ".");
    }
    keepFirst(0);
  }

  private void keepFirst(int columns) {
    List<ColumnPlan> dropped = plans.subList(columns, plans.size());
    dropped.forEach(plan -> builderAt[plan.place().cell()] = null);
    dropped.clear();
    sink.dropFrom(firstColumn + columns);
  }

  private Stream<ColumnBuilder> builders() {
    return plans.stream().map(plan -> Objects.requireNonNull(builderAt[plan.place().cell()]));
  }

  private long bytes() {
    return builders().mapToLong(ColumnBuilder::bytes).sum();
  }

  /** How many columns like its own the next pass can likely hold. */
  public int columnsThatFit() {
    return (int) Math.clamp(0.9 * memory / Math.max(1, bytes()) * plans.size(), 1, Limits.COLUMNS);
  }

  /** Comes after the last row, and returns the columns that were built. */
  public List<BuiltColumn> finish() {
    if (rows % blockRows != 0) {
      builders().forEach(ColumnBuilder::endBlock);
    }
    return builders().map(ColumnBuilder::finish).toList();
  }
}
