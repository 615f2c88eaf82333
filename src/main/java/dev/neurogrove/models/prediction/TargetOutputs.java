package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.fitness.table.ClassOutputs;
import dev.neurogrove.models.prediction.OutputSpool.OutputBlock;
import dev.neurogrove.problems.coding.Target;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one target's prediction from a block of outputs, which is indexed by output and then by row. */
record TargetOutputs(Target target, Head head, boolean logits, Decision decision) {

  /** Empty for a number. */
  List<String> labels() {
    return target instanceof Target.Classes classes ? classes.labels() : List.of();
  }

  @Nullable
  Object value(OutputBlock block, int row) {
    float[][] outputs = block.outputs();
    for (int output = 0; output < head.outputs(); output++) {
      if (!Float.isFinite(outputs[head.firstOutput() + output][row])) {
        return null;
      }
    }
    return head instanceof Head.Classes classes ? labels().get(label(classes, outputs, row)) : number(block, row, 0);
  }

  private int label(Head.Classes classes, float[][] outputs, int row) {
    if (decision instanceof Decision.Cut(int label, float threshold)) {
      return new ClassOutputs(classes, logits).probabilities(outputs, row)[label] >= threshold ? label : 1 - label;
    }
    return classes.winner(outputs, row, logits);
  }

  boolean hasInterval() {
    return decision instanceof Decision.Interval;
  }

  /** The lower end of the interval for a side of -1, the upper for 1, and the prediction itself for 0. */
  @Nullable
  Double number(OutputBlock block, int row, int side) {
    float shift = side != 0 && decision instanceof Decision.Interval(float margin) ? side * margin : 0;
    double value = block.value((Head.Numeric) head, block.outputs()[head.firstOutput()][row] + shift, row);
    return Double.isFinite(value) ? ((Target.Numeric) target).withinBounds(value) : null;
  }

  /** The names of its columns in a table. */
  List<String> header() {
    Stream<String> more =
        hasInterval() ? Stream.of("_low", "_high") : labels().stream().map(label -> "_score_" + label);
    return Stream.concat(Stream.of(""), more).map(suffix -> target.key() + suffix).toList();
  }

  void addCells(OutputBlock block, int row, List<@Nullable Object> cells) {
    cells.add(value(block, row));
    if (hasInterval()) {
      cells.add(number(block, row, -1));
      cells.add(number(block, row, 1));
    }
    for (float score : scores(block.outputs(), row)) {
      cells.add(score);
    }
  }

  Map<String, Float> scoresByLabel(float[][] outputs, int row) {
    float[] scores = scores(outputs, row);
    Map<String, Float> byLabel = LinkedHashMap.newLinkedHashMap(scores.length);
    for (int label = 0; label < scores.length; label++) {
      byLabel.put(labels().get(label), scores[label]);
    }
    return byLabel;
  }

  /** One for each label. */
  private float[] scores(float[][] outputs, int row) {
    return head instanceof Head.Classes classes ? new ClassOutputs(classes, logits).scores(outputs, row) : new float[0];
  }
}
