package dev.neurogrove.experiments.summary.statistics;

/** Holm's step-down correction, which bounds the chance of any false finding within a family of tests. */
public final class Holm {

  private Holm() {}

  /** The adjusted p-values, in the order given. */
  public static double[] adjust(double... pValues) {
    int[] order = Ranks.order(pValues);
    double[] adjusted = new double[pValues.length];
    double highest = 0;
    for (int step = 0; step < order.length; step++) {
      highest = Math.max(highest, Math.min(1, (order.length - step) * pValues[order[step]]));
      adjusted[order[step]] = highest;
    }
    return adjusted;
  }
}
