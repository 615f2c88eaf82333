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
  static final int MOST_POPULATION = 128;

  public static int lastGeneration(double effort) {
    return Math.max(8, (int) Math.round(4000 * effort));
  }

  /** For networks of up to so many weights. The front holds a few dozen. */
  public static long memoryBytes(long weights) {
    return SearchDistribution.bytes(weights, 2 * MOST_POPULATION, true)
        + SearchDistribution.bytes(Math.min(weights, SearchDistribution.MOST_FOR_FULL_MATRIX), 0, false);
  }
}
