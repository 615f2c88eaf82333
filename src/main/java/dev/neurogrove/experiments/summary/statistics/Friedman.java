package dev.neurogrove.experiments.summary.statistics;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.jspecify.annotations.Nullable;

/**
 * Friedman's test of whether treatments differ when each block measures them all: layers within runs, or arms within
 * problems. Commons Statistics has the distribution but not this test.
 *
 * @param meanRanks per treatment, from 1 for the smallest value
 * @param pValue from the chi-squared approximation, corrected for ties; null with one block or one treatment
 */
public record Friedman(double[] meanRanks, @Nullable Double pValue) {

  /** Takes at least one block, each with one value per treatment. */
  public static Friedman of(List<double[]> blocks) {
    int treatments = blocks.getFirst().length;
    double middle = (treatments + 1) / 2.0;
    double[] rankSums = new double[treatments];
    double within = 0;
    for (double[] block : blocks) {
      double[] ranks = Ranks.of(block);
      for (int treatment = 0; treatment < treatments; treatment++) {
        rankSums[treatment] += ranks[treatment];
        within += square(ranks[treatment] - middle);
      }
    }
    double[] meanRanks = Arrays.stream(rankSums).map(sum -> sum / blocks.size()).toArray();
    if (blocks.size() < 2 || treatments < 2) {
      return new Friedman(meanRanks, null);
    }
    double between = Arrays.stream(rankSums).map(sum -> square(sum - blocks.size() * middle)).sum();
    double statistic = within == 0 ? 0 : (treatments - 1) * between / within;
    return new Friedman(meanRanks, ChiSquaredDistribution.of(treatments - 1).survivalProbability(statistic));
  }

  private static double square(double value) {
    return value * value;
  }
}
