package dev.neurogrove.experiments.summary.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.jspecify.annotations.Nullable;

/**
 * Friedman's test of whether treatments differ when each block measures them all: layers within runs, or arms within
 * problems. The usual chi-squared approximation is wrong on few blocks, and most of all with ties.
 *
 * @param meanRanks per treatment, from 1 for the smallest value
 * @param pValue null with one block or one treatment
 */
public record Friedman(double[] meanRanks, @Nullable Double pValue) {
  /** From here on the chi-squared approximation holds. */
  private static final int MANY_BLOCKS = 30;

  /** Takes at least one block, each with one value per treatment. */
  public static Friedman of(List<double[]> blocks) {
    int treatments = blocks.getFirst().length;
    List<int[]> ranks = blocks.stream().map(Ranks::doubled).toList();
    double[] meanRanks = IntStream.range(0, treatments)
        .mapToDouble(treatment -> ranks.stream().mapToDouble(block -> block[treatment]).sum() / 2 / ranks.size())
        .toArray();
    return new Friedman(meanRanks, blocks.size() < 2 || treatments < 2 ? null : pValue(ranks));
  }

  private static double pValue(List<int[]> ranks) {
    // A block in which all treatments tie says nothing of them.
    List<int[]> centred =
        ranks.stream().map(block -> Arrays.stream(block).map(rank -> rank - block.length - 1).toArray())
            .filter(block -> Arrays.stream(block).anyMatch(rank -> rank != 0)).toList();
    if (centred.size() < 2) {
      return 1;
    }
    RankPermutations permutations = new RankPermutations(centred);
    return permutations.countedTail()
        .orElseGet(() -> centred.size() < MANY_BLOCKS ? permutations.sampledTail() : chiSquaredTail(centred));
  }

  private static double chiSquaredTail(List<int[]> centred) {
    int freedom = centred.getFirst().length - 1;
    double within = centred.stream().mapToDouble(RankPermutations::squares).sum();
    return ChiSquaredDistribution.of(freedom)
        .survivalProbability(freedom * (RankPermutations.spread(centred) / within));
  }
}
