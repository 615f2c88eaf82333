package dev.neurogrove.experiments.summary.statistics;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.ContinuityCorrection;
import org.apache.commons.statistics.inference.PValueMethod;
import org.apache.commons.statistics.inference.WilcoxonSignedRankTest;

/**
 * Wilcoxon's two-sided signed-rank test of paired values, with zero differences dropped.
 *
 * @param lower the pairs whose first value is the lower
 * @param higher the pairs whose first value is the higher
 * @param effectSize the rank-biserial correlation: -1 when the first value is always the lower, 1 when it is always
 *     the higher
 */
public record SignedRanks(int lower, int higher, double pValue, double effectSize) {

  private static final int MOST_EXACT_PAIRS = 50;

  /** From each pair's first value minus its second. */
  public static SignedRanks of(double... differences) {
    double[] nonZero = Arrays.stream(differences).filter(difference -> !Ranks.tie(difference, 0)).toArray();
    int pairs = nonZero.length;
    if (pairs == 0) {
      return new SignedRanks(0, 0, 1, 0);
    }
    // The test sees only signs and ranks, so handing it the signed ranks makes it honour our ties.
    double[] ranks = Ranks.of(Arrays.stream(nonZero).map(Math::abs).toArray());
    double[] signed = IntStream.range(0, pairs).mapToDouble(i -> Math.copySign(ranks[i], nonZero[i])).toArray();
    // With ties, EXACT itself falls back on the normal approximation.
    double pValue = WilcoxonSignedRankTest.withDefaults().with(ContinuityCorrection.DISABLED)
        .with(pairs <= MOST_EXACT_PAIRS ? PValueMethod.EXACT : PValueMethod.ASYMPTOTIC).test(signed).getPValue();
    int lower = (int) Arrays.stream(nonZero).filter(difference -> difference < 0).count();
    return new SignedRanks(lower, pairs - lower, pValue, Arrays.stream(signed).sum() / Arrays.stream(ranks).sum());
  }
}
