package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.models.prediction.OutputSpool.OutputBlock;
import dev.neurogrove.problems.coding.Target;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one target's prediction from a block of outputs, which is indexed by output and then by row. */
record TargetOutputs(Target target, Head head, boolean logits) {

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
    return switch (head) {
      case Head.Classes classes -> labels().get(classes.winner(outputs, row, logits));
      case Head.Numeric number -> {
        double value = block.value(number, outputs[head.firstOutput()][row], row);
        yield Double.isFinite(value) ? ((Target.Numeric) target).withinBounds(value) : null;
      }
    };
  }

  /** The names of its columns in a table. */
  List<String> header() {
    return Stream.concat(Stream.of(""), labels().stream().map(label -> "_score_" + label))
        .map(suffix -> target.key() + suffix).toList();
  }

  void addCells(OutputBlock block, int row, List<@Nullable Object> cells) {
    cells.add(value(block, row));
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
  float[] scores(float[][] outputs, int row) {
    float[] scores = new float[labels().size()];
    if (scores.length > head.outputs()) {
      // A single output speaks for the second label. The softmax of (0, x) is the logistic of x.
      scores[1] = outputs[head.firstOutput()][row];
      scores[0] = logits ? 0 : 1 - scores[1];
    } else {
      for (int label = 0; label < scores.length; label++) {
        scores[label] = outputs[head.firstOutput() + label][row];
      }
    }
    return logits ? softmax(scores) : scores;
  }

  private static float[] softmax(float[] logOdds) {
    double largest = Double.NEGATIVE_INFINITY;
    for (float value : logOdds) {
      largest = Math.max(largest, value);
    }
    double[] odds = new double[logOdds.length];
    for (int label = 0; label < odds.length; label++) {
      odds[label] = StrictMath.exp(logOdds[label] - largest);
    }
    double total = Arrays.stream(odds).sum();
    float[] probabilities = new float[odds.length];
    for (int label = 0; label < odds.length; label++) {
      probabilities[label] = (float) (odds[label] / total);
    }
    return probabilities;
  }
}
