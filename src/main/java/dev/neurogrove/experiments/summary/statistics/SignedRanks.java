package dev.neurogrove.experiments.summary.statistics;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.ArithmeticUtils;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * Wilcoxon's two-sided signed-rank test of paired values, with zero differences dropped. Libraries fall back on the
 * normal approximation at the first tie, and error rates tie all the time, so the distribution is counted here.
 *
 * @param lower the pairs whose first value is the lower
 * @param higher the pairs whose first value is the higher
 * @param effectSize the rank-biserial correlation: -1 when the first value is always the lower, 1 when it is always
 *     the higher
 */
public record SignedRanks(int lower, int higher, double pValue, double effectSize) {
  /** Counting takes time in the cube of the pairs. */
  private static final int MOST_EXACT_PAIRS = 500;

  /** From each pair's first value minus its second. An infinite difference outranks every other. */
  public static SignedRanks of(double... differences) {
    double[] nonZero = Arrays.stream(differences).filter(difference -> !Ranks.tie(difference, 0)).toArray();
    int pairs = nonZero.length;
    if (pairs == 0) {
      return new SignedRanks(0, 0, 1, 0);
    }
    int[] ranks = inLowestTerms(Ranks.doubled(Arrays.stream(nonZero).map(Math::abs).toArray()));
    long total = Arrays.stream(ranks).asLongStream().sum();
    long negative = IntStream.range(0, pairs).filter(i -> nonZero[i] < 0).mapToLong(i -> ranks[i]).sum();
    long smaller = Math.min(negative, total - negative);
    double tail = pairs <= MOST_EXACT_PAIRS ? exactTail(ranks, (int) smaller) : normalTail(ranks, total, smaller);
    int lower = (int) Arrays.stream(nonZero).filter(difference -> difference < 0).count();
    return new SignedRanks(lower, pairs - lower, Math.min(1, 2 * tail), (total - 2.0 * negative) / total);
  }

  /** Divided by their common factor, so that their sums move in steps of 1. */
  private static int[] inLowestTerms(int[] ranks) {
    int factor = Arrays.stream(ranks).reduce(0, ArithmeticUtils::gcd);
    return Arrays.stream(ranks).map(rank -> rank / factor).toArray();
  }

  /**
   * The share of all sign patterns whose negative ranks add up to at most {@code bound}. Counting for two halves of the
   * ranks apart takes less than half the time.
   */
  private static double exactTail(int[] ranks, int bound) {
    int[] sorted = Arrays.stream(ranks).sorted().toArray();
    double[] one = patternsBySum(sorted, 0, bound);
    double[] other = patternsBySum(sorted, 1, bound);
    double patterns = 0;
    double othersWithin = 0;
    for (int sum = 0; sum <= bound; sum++) {
      othersWithin += other[sum];
      patterns += one[bound - sum] * othersWithin;
    }
    return Math.scalb(patterns, -ranks.length);
  }

  /** Of every second rank from {@code first} on. */
  private static double[] patternsBySum(int[] ascending, int first, int bound) {
    double[] patterns = new double[bound + 1];
    patterns[0] = 1;
    for (int at = first, reach = 0; at < ascending.length; at += 2) {
      int rank = ascending[at];
      reach = Math.min(bound, reach + rank);
      for (int sum = reach; sum >= rank; sum--) {
        patterns[sum] += patterns[sum - rank];
      }
    }
    return patterns;
  }

  /** The same by the normal approximation, with the corrections for ties and for continuity. */
  private static double normalTail(int[] ranks, long total, long bound) {
    double deviation = Math.sqrt(Arrays.stream(ranks).mapToDouble(rank -> (double) rank * rank).sum()) / 2;
    return NormalDistribution.of(total / 2.0, deviation).cumulativeProbability(bound + 0.5);
  }
}
