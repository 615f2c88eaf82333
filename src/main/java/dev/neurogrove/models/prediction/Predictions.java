package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.problems.coding.PredictionRows;
import dev.neurogrove.problems.coding.Preprocessing;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One request's predictions. Only the network's outputs are kept, and the answer is formed row by row as it is
 * written. It starts once every row has been read, so that a bad last row still gets a clean refusal.
 */
public final class Predictions {

  private static final int MAX_ROWS = 1_000_000;
  private static final int MAX_OUTPUTS = 20_000_000;

  private final List<TargetOutputs> targets;
  private final List<Block> blocks = new ArrayList<>();
  private final List<String> warnings;

  private record Block(int rows, float[][] outputs) {}

  @Schema(name = "Predictions")
  public record Answer(
      Collection<Prediction> predictions,
      @Schema(description = "Such as categories that the training rows did not have.") List<String> warnings) {}

  /** The body is a table in any form that an upload takes, or JSON if it looks like it or is declared to be. */
  public Predictions(Network network, Preprocessing preprocessing, InputStream body, boolean declaredJson)
      throws IOException {
    List<Head> heads = preprocessing.heads();
    targets = IntStream.range(0, heads.size())
        .mapToObj(i -> new TargetOutputs(preprocessing.targets().get(i), heads.get(i), network.logits())).toList();
    int maxRows = Math.min(MAX_ROWS, MAX_OUTPUTS / network.wiring().outputs());
    Consumer<Patterns> predict = rows -> blocks.add(new Block(rows.rows(), ForwardPass.outputs(network, rows)));
    BufferedInputStream buffered = new BufferedInputStream(body);
    warnings = declaredJson || JsonRows.begins(buffered)
        ? JsonRows.read(buffered, rows -> PredictionRows.fromJson(preprocessing, rows, maxRows, predict))
        : PredictionRows.fromFile(preprocessing, buffered, maxRows, predict);
  }

  public Answer answer() {
    return new Answer(new AbstractCollection<>() {
      @Override
      public Iterator<Prediction> iterator() {
        return rows(Predictions.this::prediction);
      }

      @Override
      public int size() {
        return blocks.stream().mapToInt(Block::rows).sum();
      }
    }, warnings);
  }

  public List<String> warnings() {
    return warnings;
  }

  /** The names of the {@link #table}'s columns. */
  public List<String> header() {
    List<String> header = new ArrayList<>();
    for (TargetOutputs target : targets) {
      header.add(target.target().column());
      target.labels().forEach(label -> header.add(target.target().column() + "_score_" + label));
    }
    return header;
  }

  public Iterable<List<@Nullable Object>> table() {
    return () -> rows(this::cells);
  }

  private <T> Iterator<T> rows(BiFunction<float[][], Integer, T> form) {
    return blocks.stream()
        .flatMap(block -> IntStream.range(0, block.rows()).mapToObj(row -> form.apply(block.outputs(), row)))
        .iterator();
  }

  private List<@Nullable Object> cells(float[][] outputs, int row) {
    List<@Nullable Object> cells = new ArrayList<>();
    for (TargetOutputs target : targets) {
      cells.add(target.value(outputs, row));
      for (float score : target.scores(outputs, row)) {
        cells.add(score);
      }
    }
    return cells;
  }

  private Prediction prediction(float[][] outputs, int row) {
    if (targets.size() == 1) {
      return new Prediction(targets.getFirst().value(outputs, row), byLabel(targets.getFirst(), outputs, row));
    }
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    Map<String, Map<String, Float>> scores = new LinkedHashMap<>();
    for (TargetOutputs target : targets) {
      values.put(target.target().column(), target.value(outputs, row));
      Map<String, Float> byLabel = byLabel(target, outputs, row);
      if (byLabel != null) {
        scores.put(target.target().column(), byLabel);
      }
    }
    return new Prediction(values, scores.isEmpty() ? null : scores);
  }

  private static @Nullable Map<String, Float> byLabel(TargetOutputs target, float[][] outputs, int row) {
    if (target.labels().isEmpty()) {
      return null;
    }
    float[] scores = target.scores(outputs, row);
    Map<String, Float> byLabel = LinkedHashMap.newLinkedHashMap(scores.length);
    for (int label = 0; label < scores.length; label++) {
      byLabel.put(target.labels().get(label), scores[label]);
    }
    return byLabel;
  }
}
