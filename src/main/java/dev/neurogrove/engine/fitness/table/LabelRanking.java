package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.Patterns;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How well one label's probability sets its rows, the positives, above all others. There must be both kinds. */
final class LabelRanking {
  private static final int BLOCK_ROWS = 512;

  private final LearnedTarget target;
  private final int label;
  private final Patterns rows;
  private final double[] actual;
  private final Supplier<float[]> probabilities;
  private final double auc;
  private final double averagePrecision;

  /**
   * The weight of the rows that each threshold lets through, which are those at or above it. Thresholds ascend, and one
   * more place at the end holds 0.
   *
   * @param tiedNegatives those that lie exactly on it
   */
  private record Cuts(double[] positives, double[] negatives, double[] tiedNegatives, double allNegatives) {}

  LabelRanking(LearnedTarget target, int label, Patterns rows, double[] actual, Supplier<float[]> probabilities) {
    this.target = target;
    this.label = label;
    this.rows = rows;
    this.actual = actual;
    this.probabilities = probabilities;
    // Both areas grow only where a positive lies, so the negatives need no sorting.
    float[] scores = probabilities.get();
    double[] thresholds = distinct(scores, true);
    Cuts cuts = cut(scores, thresholds);
    double ordered = 0;
    double precise = 0;
    for (int at = 0; at < thresholds.length; at++) {
      double gained = cuts.positives[at] - cuts.positives[at + 1];
      ordered += gained * (cuts.allNegatives - cuts.negatives[at] + cuts.tiedNegatives[at] / 2);
      precise += gained * cuts.positives[at] / (cuts.positives[at] + cuts.negatives[at]);
    }
    auc = Math.min(1, ordered / cuts.positives[0] / cuts.allNegatives);
    averagePrecision = Math.min(1, precise / cuts.positives[0]);
  }

  double auc() {
    return auc;
  }

  double averagePrecision() {
    return averagePrecision;
  }

  /** Past so many points, half of them are spread over the positives and half over all rows. */
  ThresholdCurve curve(int points) {
    float[] scores = probabilities.get();
    double[] all = distinct(scores, false);
    double[] thresholds = all.length <= points
        ? all
        : DoubleStream
            .concat(thinned(all, points / 2), thinned(distinct(scores, true), points / 2))
            .distinct().sorted().toArray();
    Cuts cuts = cut(scores, thresholds);
    Function<IntToDoubleFunction, double[]> falling =
        value -> IntStream.range(0, thresholds.length).map(i -> thresholds.length - 1 - i).mapToDouble(value).toArray();
    // A threshold is written as a prediction's score is, so that it cuts the same rows when it is sent back.
    return new ThresholdCurve(target.name(), target.labels().get(label), auc, averagePrecision,
        falling.apply(at -> Double.parseDouble(Float.toString((float) thresholds[at]))),
        falling.apply(at -> Math.min(1, cuts.negatives[at] / cuts.allNegatives)),
        falling.apply(at -> cuts.positives[at] / cuts.positives[0]),
        falling.apply(at -> cuts.positives[at] / (cuts.positives[at] + cuts.negatives[at])));
  }

  private Cuts cut(float[] scores, double[] thresholds) {
    double[] positives = new double[thresholds.length + 1];
    double[] negatives = new double[positives.length];
    double[] tied = new double[positives.length];
    long[] keys = Arrays.stream(thresholds).mapToLong(threshold -> key((float) threshold)).toArray();
    double allNegatives = 0;
    long[] own = new long[BLOCK_ROWS];
    int[] highestPassed = new int[BLOCK_ROWS];
    for (int first = 0; first < rows.rows(); first += BLOCK_ROWS) {
      int count = Math.min(BLOCK_ROWS, rows.rows() - first);
      for (int i = 0; i < count; i++) {
        own[i] = key(scores[first + i]);
      }
      lastAtMost(keys, own, count, highestPassed);
      for (int i = 0; i < count; i++) {
        int at = highestPassed[i];
        double weight = rows.weight(first + i);
        double passing = own[i] >= keys[0] ? weight : 0;
        if (actual[first + i] == label) {
          positives[at] += passing;
        } else {
          allNegatives += weight;
          negatives[at] += passing;
          tied[at] += keys[at] == own[i] ? weight : 0;
        }
      }
    }
    for (int at = thresholds.length - 1; at >= 0; at--) {
      positives[at] += positives[at + 1];
      negatives[at] += negatives[at + 1];
    }
    return new Cuts(positives, negatives, tied, allNegatives);
  }

  /** A whole number that sorts as the score does. */
  private static long key(float score) {
    int bits = Float.floatToRawIntBits(score);
    int sign = bits >> 31;
    return (long) ((bits & Integer.MAX_VALUE) ^ sign) - sign;
  }

  /**
   * Binary searches with no branch, half of which the processor would mispredict. They take each step together, so that
   * none waits for its own last load. A value below all keys gets the first place.
   */
  private static void lastAtMost(long[] keys, long[] values, int count, int[] places) {
    Arrays.fill(places, 0);
    for (int left = keys.length; left > 1; left -= left >> 1) {
      int half = left >> 1;
      for (int i = 0; i < count; i++) {
        places[i] += half & ~(int) ((values[i] - keys[places[i] + half]) >> 63);
      }
    }
  }

  /** The scores of all rows, or of the positives, ascending and each once. */
  private double[] distinct(float[] scores, boolean onlyPositives) {
    float[] sorted = new float[rows.rows()];
    int count = 0;
    for (int row = 0; row < sorted.length; row++) {
      if (!onlyPositives || actual[row] == label) {
        // Sorting would put -0 below 0.
        sorted[count++] = scores[row] + 0f;
      }
    }
    Arrays.sort(sorted, 0, count);
    return IntStream.range(0, count).filter(i -> i == 0 || sorted[i] != sorted[i - 1]).mapToDouble(i -> sorted[i])
        .toArray();
  }

  private static DoubleStream thinned(double[] values, int count) {
    return IntStream.range(0, count).mapToDouble(i -> values[(int) ((values.length - 1L) * i / (count - 1))]);
  }
}
