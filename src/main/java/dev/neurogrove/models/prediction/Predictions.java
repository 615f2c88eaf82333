package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.models.LoadedModel;
import dev.neurogrove.models.prediction.OutputSpool.OutputBlock;
import dev.neurogrove.platform.memory.GrowingReservation;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.problems.coding.Stamp;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One request's predictions. Only the network's outputs are kept, and the answer is formed row by row as it is
 * written. It starts once every row has been read, so that a bad last row still gets a clean refusal.
 */
public final class Predictions implements Closeable {
  private final LoadedModel model;
  private final List<TargetOutputs> targets;
  private final List<String> keep;
  private final OutputSpool spool = new OutputSpool();
  private final Reservation memory;
  private List<String> warnings = List.of();
  private StampColumns stampColumns = StampColumns.NONE;

  @Schema(name = "Predictions")
  public record Answer(
      Collection<Prediction> predictions,
      @Schema(description = "Such as categories that the training rows did not have.") List<String> warnings) {}

  /**
   * Predicts once {@link #read} is called.
   *
   * @param keep the columns whose cells are given back with each prediction
   * @param decisions one for each target
   */
  public Predictions(LoadedModel model, List<String> keep, List<Decision> decisions, MemoryBudget budget) {
    this.model = model;
    this.keep = keep;
    List<Head> heads = model.preprocessing().heads();
    targets =
        IntStream.range(0, heads.size()).mapToObj(index -> new TargetOutputs(model.preprocessing().targets().get(index),
            heads.get(index), model.network().logits(), decisions.get(index))).toList();
    memory = budget.reserve(0, "Predicting these rows");
  }

  public void read(SentRows rows) throws IOException {
    warnings = new Predictor(model, new GrowingReservation(memory)).predict(rows, keep, (block, outputs) -> {
      spool.add(OutputBlock.of(block, outputs));
      stampColumns = StampColumns.of(model.preprocessing(), block.stamps());
    });
  }

  public Answer answer() {
    return new Answer(new AbstractCollection<>() {
      @Override
      public Iterator<Prediction> iterator() {
        return rows(Predictions.this::prediction);
      }

      @Override
      public int size() {
        return spool.rows();
      }
    }, warnings);
  }

  public List<String> warnings() {
    return warnings;
  }

  /** The names of the {@link #table}'s columns. */
  public List<String> header() {
    List<String> predicted = Stream
        .concat(targets.stream().flatMap(target -> target.header().stream()), stampColumns.header().stream()).toList();
    return Stream
        .concat(keep.stream().map(name -> predicted.contains(name) ? name + "_kept" : name), predicted.stream())
        .toList();
  }

  public Iterable<List<@Nullable Object>> table() {
    return () -> rows(this::cells);
  }

  @Override
  public void close() throws IOException {
    memory.close();
    spool.close();
  }

  private <T> Iterator<T> rows(BiFunction<OutputBlock, Integer, T> form) {
    Iterator<OutputBlock> blocks = spool.blocks().iterator();
    // Unlike a flattened stream's, this iterator does not form a whole block's answers ahead.
    return new Iterator<>() {
      private OutputBlock block = new OutputBlock(0, new float[0][], List.of(), null, List.of());
      private int row;

      @Override
      public boolean hasNext() {
        return row < block.rows() || blocks.hasNext();
      }

      @Override
      public T next() {
        if (row == block.rows()) {
          block = blocks.next();
          row = 0;
        }
        return form.apply(block, row++);
      }
    };
  }

  private List<@Nullable Object> cells(OutputBlock block, int row) {
    List<@Nullable Object> cells = new ArrayList<>();
    if (!keep.isEmpty()) {
      cells.addAll(block.kept().get(row));
    }
    targets.forEach(target -> target.addCells(block, row, cells));
    stampColumns.addCells(stamp(block, row), cells);
    return cells;
  }

  private Prediction prediction(OutputBlock block, int row) {
    float[][] outputs = block.outputs();
    Map<String, @Nullable Object> kept = null;
    if (!keep.isEmpty()) {
      kept = new LinkedHashMap<>();
      for (int column = 0; column < keep.size(); column++) {
        kept.put(keep.get(column), block.kept().get(row).get(column));
      }
    }
    Stamp stamp = stamp(block, row);
    return new Prediction(byTarget(target -> target.value(block, row)),
        targets.getFirst().labels().isEmpty() ? null : byTarget(target -> target.scoresByLabel(outputs, row)),
        end(block, row, -1), end(block, row, 1), kept, stamp.firstTime(), stamp.timesIfSeveral(), stamp.group());
  }

  private @Nullable Object end(OutputBlock block, int row, int side) {
    return targets.getFirst().hasInterval() ? byTarget(target -> target.number(block, row, side)) : null;
  }

  private static Stamp stamp(OutputBlock block, int row) {
    return block.stamps().isEmpty() ? Stamp.NONE : block.stamps().get(row);
  }

  /** One target's own, or an object keyed by column. */
  private @Nullable Object byTarget(Function<TargetOutputs, @Nullable Object> field) {
    if (targets.size() == 1) {
      return field.apply(targets.getFirst());
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    targets.forEach(target -> fields.put(target.target().key(), field.apply(target)));
    return fields;
  }
}
