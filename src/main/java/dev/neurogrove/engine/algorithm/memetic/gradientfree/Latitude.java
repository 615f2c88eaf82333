package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import dev.neurogrove.engine.algorithm.strategy.SearchDistribution;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import java.util.List;
import java.util.function.Predicate;

/**
 * What the arm's settings allow.
 *
 * @param functions those that hidden neurons may have
 * @param grows whether structure may be added
 * @param fits whether a network is within the limits on its size
 */
public record Latitude(double effort, List<NodeFunction> functions, boolean grows, int maxInputs,
    Predicate<Network> fits) {
  private static final int MOST_DOUBLINGS = 3;
  /** A population grows only while it has no more numbers than this in all. */
  private static final int MOST_NUMBERS = 100_000;

  public static int lastGeneration(double effort) {
    return Math.max(8, (int) Math.round(5000 * effort));
  }

  /** Mirrored pairs. Each round of lineages has twice as many, which see through more ruggedness and noise. */
  static int population(long genes, int round) {
    int pairs = Math.max(3, SearchDistribution.usualPopulation(genes) / 2);
    return 2 * (int) Math.max(pairs, Math.min(pairs << Math.min(round, MOST_DOUBLINGS), MOST_NUMBERS / (2 * genes)));
  }

  /** For networks of up to so many weights. The front holds a few dozen. */
  public static long memoryBytes(long weights) {
    return SearchDistribution.bytes(weights, population(weights, MOST_DOUBLINGS), true)
        + SearchDistribution.bytes(Math.min(weights, SearchDistribution.MOST_FOR_FULL_MATRIX), 0, false);
  }
}
