package dev.neurogrove.engine.fitness.table;

import static dev.neurogrove.engine.fitness.Measures.ACCURACY;
import static dev.neurogrove.engine.fitness.Measures.ERROR;
import static dev.neurogrove.engine.fitness.Measures.KAPPA;
import static dev.neurogrove.engine.fitness.Measures.MAX_ERROR;
import static dev.neurogrove.engine.fitness.Measures.RMSE;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Score;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;

/** The measures of a finished network, beyond the error that a search ranks by. */
final class TableScores {

  private TableScores() {}

  /** Takes the overall error from the kernels, so that it equals the last generation's to the bit. */
  static Score of(float[][] outputs, boolean logits, Patterns patterns, List<Head> heads, double error) {
    int rows = patterns.rows();
    if (rows == 0) {
      return none(0);
    }
    List<Score> targets = heads.stream().map(head -> switch (head) {
      case Head.Classes classes -> ofClasses(classes, outputs, logits, patterns);
      case Head.Numeric numeric -> ofNumbers(numeric, outputs, patterns);
    }).toList();
    Score first = targets.getFirst().with(ERROR, error)
        .with(ACCURACY, heads.getFirst() instanceof Head.Classes ? 1 - error : Double.NaN);
    return targets.size() == 1
        ? first
        : first.with(KAPPA, values(targets, KAPPA).average().orElseThrow()).with("confusion", null)
            .with(RMSE, Math.sqrt(values(targets, RMSE).map(value -> value * value).average().orElseThrow()))
            .with(MAX_ERROR, values(targets, MAX_ERROR).max().orElseThrow()).with("targets", targets);
  }

  /** For rows on which nothing is measured. */
  static Score none(int rows) {
    return Score.EMPTY.with("rows", rows).with(ERROR, Double.NaN).with(ACCURACY, Double.NaN).with(KAPPA, Double.NaN)
        .with("confusion", null).with(RMSE, Double.NaN).with(MAX_ERROR, Double.NaN);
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
    return none(rows).with(ERROR, (double) (rows - right) / rows).with(ACCURACY, accuracy)
        .with(KAPPA, (accuracy - chance) / (1 - chance)).with("confusion", counts);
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
    return none(rows).with(ERROR, Math.sqrt(squared / spread(targets, rows)))
        .with(RMSE, head.deviation() * Math.sqrt(squared / rows)).with(MAX_ERROR, head.deviation() * largest);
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

  private static DoubleStream values(List<Score> scores, Measure measure) {
    return scores.stream().mapToDouble(score -> Objects.requireNonNullElse(score.get(measure), Double.NaN));
  }
}
