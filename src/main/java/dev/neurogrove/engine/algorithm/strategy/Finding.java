package dev.neurogrove.engine.algorithm.strategy;

import dev.neurogrove.engine.fitness.Cost;
import java.util.Arrays;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** A point, and what it is taken to cost. */
public record Finding(double[] point, Cost cost) {
  /** Until the moving average has seen so many generations, one lucky generation would weigh too much in it. */
  private static final int SETTLED = 4;

  /**
   * What a generation has found: its best point, or where that may just have been lucky, the distribution's new mean at
   * the population's typical cost.
   */
  public static Finding of(SearchDistribution.Draw draw, Cost[] costs, SearchDistribution learned, Headway headway,
      boolean noisy) {
    if (noisy && learned.updates() >= SETTLED) {
      return new Finding(learned.mean(), new Cost(headway.typical(), 0));
    }
    Cost lowest = Collections.min(Arrays.asList(costs));
    return new Finding(draw.points()[Arrays.asList(costs).indexOf(lowest)], noisy ? Cost.WORST : lowest);
  }

  public boolean beats(@Nullable Finding other) {
    return other == null || !other.cost.finite() || cost.compareTo(other.cost) < 0;
  }
}
