package dev.neurogrove.engine.algorithm.common;

import dev.neurogrove.engine.fitness.Measurement;
import dev.neurogrove.engine.fitness.Measures;

/** The lowest and the mean of a generation's finite costs. Both are NaN where none is finite. */
public final class CostTally {

  private double lowest = Double.POSITIVE_INFINITY;
  private double sum;
  private int count;
  private int overflowed;

  public void add(double cost) {
    if (cost < Double.POSITIVE_INFINITY) {
      lowest = cost < lowest ? cost : lowest;
      sum += cost;
      count++;
    } else {
      overflowed++;
    }
  }

  /** The costs that were not finite. */
  public Measurement overflowed() {
    return Measures.OVERFLOWED.of(overflowed);
  }

  public double lowest() {
    return count == 0 ? Double.NaN : lowest;
  }

  /** Never below the lowest, which rounding could otherwise bring about where all costs are equal. */
  public double mean() {
    return Math.max(sum / count, lowest);
  }
}
