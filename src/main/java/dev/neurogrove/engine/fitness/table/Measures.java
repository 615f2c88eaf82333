package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** The measures of a finished network, beyond the error that a search ranks by. */
final class Measures {

  private Measures() {}

  /** Takes the overall error from the kernels, so that it equals the last generation's to the bit. */
  static Score of(float[][] outputs, boolean logits, Patterns patterns, List<Head> heads, double error) {
    int rows = patterns.rows();
    if (rows == 0) {
      return new Score(0, null, null, null, null, null, null, null);
    }
    List<Score> targets = heads.stream().map(head -> switch (head) {
      case Head.Classes classes -> ofClasses(classes, outputs, logits, patterns);
      case Head.Numeric numeric -> ofNumbers(numeric, outputs, patterns);
    }).toList();
    Score first = targets.getFirst();
    Double accuracy = first.accuracy() == null ? null : defined(1 - error);
    if (targets.size() == 1) {
      return new Score(rows, defined(error), accuracy, first.kappa(), first.confusion(), first.rmse(),
          first.maxError(), null);
    }
    double kappa = values(targets, Score::kappa).average().orElseThrow();
    double rmse = Math.sqrt(values(targets, Score::rmse).map(value -> value * value).average().orElseThrow());
    double maxError = values(targets, Score::maxError).max().orElseThrow();
    return new Score(rows, defined(error), accuracy, defined(kappa), null, defined(rmse), defined(maxError), targets);
  }

  private static Score ofClasses(Head.Classes head, float[][] outputs, boolean logits, Patterns patterns) {
    int rows = patterns.rows();
    int[][] confusion = new int[head.classes()][head.classes()];
    long[] actual = new long[head.classes()];
    long[] predicted = new long[head.classes()];
    int right = 0;
    for (int row = 0; row < rows; row++) {
      int truth = head.winner(patterns.targets(), row, false);
      int guess = head.winner(outputs, row, logits);
      confusion[truth][guess]++;
      actual[truth]++;
      predicted[guess]++;
      right += truth == guess ? 1 : 0;
    }
    double chance = 0;
    for (int label = 0; label < actual.length; label++) {
      chance += (double) (actual[label] * predicted[label]) / ((long) rows * rows);
    }
    double accuracy = (double) right / rows;
    List<List<Integer>> counts = Arrays.stream(confusion).map(row -> Arrays.stream(row).boxed().toList()).toList();
    return new Score(rows, (double) (rows - right) / rows, accuracy, defined((accuracy - chance) / (1 - chance)),
        counts, null, null, null);
  }

  private static Score ofNumbers(Head.Numeric head, float[][] outputs, Patterns patterns) {
    int rows = patterns.rows();
    float[] targets = patterns.targets()[head.firstOutput()];
    double squared = 0;
    double largest = 0;
    for (int row = 0; row < rows; row++) {
      double difference = (double) outputs[head.firstOutput()][row] - targets[row];
      squared += difference * difference;
      largest = Math.max(largest, Math.abs(difference));
    }
    return new Score(rows, defined(Math.sqrt(squared / spread(targets, rows))), null, null, null,
        defined(head.deviation() * Math.sqrt(squared / rows)), defined(head.deviation() * largest), null);
  }

  /** The sum of squared deviations from the mean. */
  static double spread(float[] values, int rows) {
    double sum = 0;
    for (int row = 0; row < rows; row++) {
      sum += values[row];
    }
    double mean = sum / rows;
    double spread = 0;
    for (int row = 0; row < rows; row++) {
      spread += (values[row] - mean) * (values[row] - mean);
    }
    return spread;
  }

  private static DoubleStream values(List<Score> scores, Function<Score, @Nullable Double> measure) {
    return scores.stream().mapToDouble(score -> Objects.requireNonNullElse(measure.apply(score), Double.NaN));
  }

  private static @Nullable Double defined(double value) {
    return Double.isFinite(value) ? value : null;
  }
}
