package dev.neurogrove.experiments.summary.statistics;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Ranks in which values that differ only by rounding tie. In doubles, 3/75 - 1/75 is not 4/75 - 2/75, and a library's
 * exact comparison would give one of these equal differences the higher rank.
 */
public final class Ranks {

  /** Far above the rounding of doubles, and far below one row's share of any table. */
  private static final double TOLERANCE = 1e-12;

  private Ranks() {}

  public static boolean tie(double a, double b) {
    if (Double.isInfinite(a) || Double.isInfinite(b)) {
      return a == b;
    }
    return Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.max(Math.abs(a), Math.abs(b)));
  }

  /** The indices of the values, from the smallest value up. */
  static int[] order(double[] values) {
    return IntStream.range(0, values.length).boxed().sorted(Comparator.comparingDouble(i -> values[i]))
        .mapToInt(Integer::intValue).toArray();
  }

  /** Twice the ranks, which are then whole numbers. */
  static int[] doubled(double[] values) {
    return Arrays.stream(of(values)).mapToInt(rank -> (int) (2 * rank)).toArray();
  }

  /** From 1 for the smallest value. Values that tie share the mean of their ranks. */
  public static double[] of(double... values) {
    int[] order = order(values);
    double[] ranks = new double[values.length];
    int first = 0;
    while (first < order.length) {
      int end = first + 1;
      while (end < order.length && tie(values[order[end - 1]], values[order[end]])) {
        end++;
      }
      for (int i = first; i < end; i++) {
        ranks[order[i]] = (first + 1 + end) / 2.0;
      }
      first = end;
    }
    return ranks;
  }
}
