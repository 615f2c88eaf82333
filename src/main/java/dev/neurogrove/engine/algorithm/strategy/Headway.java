package dev.neurogrove.engine.algorithm.strategy;

import dev.neurogrove.engine.fitness.Cost;
import java.util.Arrays;

/**
 * Tells whether a run of the strategy still gets anywhere. It goes by two costs: the lowest, unless costs are noisy,
 * and a moving average of each generation's upper quartile, which luck hardly moves. A fall is measured against the
 * spread of the population's costs, and against all that the cost has fallen, so the task's units do not matter.
 *
 * @param first the upper quartile of the first generation
 * @param typical the moving average
 * @param typicalMark its value when it last fell enough
 * @param lowestMark the same for the lowest cost
 * @param stale the generations since either fell enough
 * @param flat the generations in a row in which the better half all had one cost
 */
public record Headway(double first, double typical, double typicalMark, double lowestMark, int stale, int flat) {
  private static final double NONE = Double.POSITIVE_INFINITY;
  public static final Headway START = new Headway(NONE, NONE, NONE, NONE, 0, 0);
  private static final double SMOOTHING = 0.25;

  /** A fall counts if it exceeds both the given share of the spread, and that of the whole fall. */
  public Headway after(Cost[] costs, boolean noisy, double ofSpread, double ofFall) {
    Cost[] sorted = costs.clone();
    Arrays.sort(sorted);
    int nowFlat = sorted[0].equals(sorted[sorted.length / 2]) ? flat + 1 : 0;
    double quartile = level(sorted[sorted.length / 4]);
    double lowest = noisy ? NONE : level(sorted[0]);
    if (first == NONE || quartile == NONE) {
      return new Headway(quartile, quartile, quartile, lowest, stale + 1, nowFlat);
    }
    double average = typical + SMOOTHING * (quartile - typical);
    double fair = Math.max(ofSpread * (quartile - level(sorted[0])), ofFall * (first - typicalMark));
    boolean typicalFell = average < typicalMark - fair;
    boolean lowestFell = lowest < lowestMark - fair;
    return new Headway(first, average, typicalFell ? average : typicalMark, lowestFell ? lowest : lowestMark,
        typicalFell || lowestFell ? 0 : stale + 1, nowFlat);
  }

  /** For a new stage of the same run. */
  public Headway refreshed() {
    return new Headway(first, typical, typicalMark, lowestMark, 0, flat);
  }

  /** On a table the error rate stands still for long, while the squared error that breaks its ties still falls. */
  private static double level(Cost cost) {
    return cost.value() + 1e-6 * cost.tieBreak();
  }
}
