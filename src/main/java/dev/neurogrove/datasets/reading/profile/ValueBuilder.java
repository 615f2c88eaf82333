package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.values.BadCell;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.MissingMarkers;
import dev.neurogrove.datasets.reading.values.Moment;
import dev.neurogrove.datasets.reading.values.ValueReader;
import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Unfit;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Builds a column of numbers or dates. */
final class ValueBuilder implements ColumnBuilder {

  private final ColumnPlan plan;
  private final ReadOptions options;
  private final Output output;
  private final ValueReader reader;
  private final boolean dates;
  private final MessageDigest digest = DigestUtils.getSha256Digest();
  private final ValueStatistics statistics = new ValueStatistics();
  private Extremes extremes = new Extremes();
  /** Null once there are too many different values for them to be classes. */
  private @Nullable Tallies tallies = new Tallies(MOST_COUNTS);
  /** A line for each of the tallies' values, as it was first spelled. */
  private StringBuilder spellings = new StringBuilder();
  private final List<String> cleared = new ArrayList<>();
  private double[] firstBlock = {};
  private double[] block = new double[64];
  private int size;
  private int blocks;
  private int missing;

  ValueBuilder(ColumnPlan plan, ReadOptions options, Output output) {
    this.plan = plan;
    this.options = options;
    this.output = output;
    reader = new ValueReader(plan.rule());
    dates = plan.type() == ColumnType.DATE;
  }

  @Override
  public void add(Cell cell) throws BadCell {
    double value = dates ? reader.date(cell) : reader.number(cell);
    if (Double.isNaN(value)) {
      missing++;
    } else if (tallies != null && tallies.add(value)) {
      spellings.append(cell.text()).append('\n');
      if (tallies.size() > Limits.LABELS) {
        tallies = null;
        spellings = new StringBuilder();
      }
    }
    if (size == block.length) {
      block = Arrays.copyOf(block, 2 * size);
    }
    block[size++] = value;
  }

  @Override
  public void endBlock() {
    double[] values = Arrays.copyOf(block, size);
    size = 0;
    statistics.add(values);
    if (tallies != null && tallies.size() <= MOST_COUNTS) {
      // Among few values every cell is an extreme, and the tallies have counted them already.
      extremes = new Extremes();
      for (double value : tallies.values()) {
        extremes.add(value, tallies.count(value));
      }
    } else {
      extremes.add(values);
    }
    firstBlock = blocks == 0 && statistics.whole() ? values : firstBlock;
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asDoubleBuffer().put(values);
    digest.update(bytes);
    output.append(blocks++, new Block.Numbers(values).encode());
  }

  @Override
  public long bytes() {
    return (long) Double.BYTES * (block.length + firstBlock.length) + spellings.capacity()
        + (tallies == null ? 0 : tallies.bytes());
  }

  @Override
  public BuiltColumn finish() {
    List<ColumnProfile.Count> counts = countsByValue();
    output.append(Block.LABELS, new Block.Words(counts.stream().map(ColumnProfile.Count::value).toList()).encode());
    List<String> warnings = new ArrayList<>();
    return new BuiltColumn(profile(counts, warnings), digest.digest(), statistics.lastCell(missing), cleared,
        warnings);
  }

  private List<ColumnProfile.Count> countsByValue() {
    Tallies known = tallies;
    if (known == null) {
      return List.of();
    }
    double[] values = known.values();
    List<String> texts = spellings.toString().lines().toList();
    return IntStream.range(0, values.length).boxed().sorted(Comparator.comparingDouble(index -> values[index]))
        .map(index -> new ColumnProfile.Count(texts.get(index), known.count(values[index]))).toList();
  }

  private ColumnProfile profile(List<ColumnProfile.Count> counts, List<String> warnings) {
    String name = plan.place().name();
    Integer distinct = tallies == null ? null : tallies.size();
    if (statistics.count() == 0) {
      return new ColumnProfile(name, plan.type(), missing, 0, null, null, null, Unfit.EMPTY, null, plan.rule());
    }
    ColumnProfile.Numbers numbers = statistics.profile(plan.rule().unit());
    if (dates) {
      return new ColumnProfile(name, plan.type(), missing, distinct, null,
          new ColumnProfile.Dates(Moment.format(numbers.min()), Moment.format(numbers.max())), null, Unfit.DATE, null,
          plan.rule());
    }
    boolean clock = plan.rule().clock() != null;
    Unfit unfit = numbers.min() == numbers.max()
        ? Unfit.CONSTANT
        : numbers.whole() && !clock ? Ids.judge(plan.place(), numbers, statistics.count(), firstBlock) : null;
    List<ColumnProfile.Count> suspects = clock ? List.of() : suspects(warnings);
    return new ColumnProfile(name, plan.type(), missing, distinct, numbers, null,
        distinct != null && distinct <= MOST_COUNTS ? counts : null, unfit, suspects.isEmpty() ? null : suspects,
        plan.rule());
  }

  private List<ColumnProfile.Count> suspects(List<String> warnings) {
    List<ColumnProfile.Count> suspects = new ArrayList<>();
    for (ColumnProfile.Count suspect : extremes.apart(tallies == null ? Limits.LABELS : tallies.size())) {
      List<String> real = options.notMissing().stream()
          .filter(text -> new MissingMarkers(List.of(text)).matches(Double.parseDouble(suspect.value()))).toList();
      cleared.addAll(real);
      if (real.isEmpty()) {
        suspects.add(suspect);
      }
    }
    if (!suspects.isEmpty()) {
      warnings.add("Column " + Texts.quote(plan.place().name()) + " "
          + SuspectedMarkers.describe(suspects, options.missing(), options.notMissing()));
    }
    return suspects;
  }
}
