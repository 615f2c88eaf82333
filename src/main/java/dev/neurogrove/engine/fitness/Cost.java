package dev.neurogrove.engine.fitness;

/**
 * What a search ranks networks by. Lower is better, and a cost may be negative. A network that overflowed or could not
 * be evaluated costs {@link #WORST}.
 *
 * @param value on a table the share of rows without a clear win for their class, or the NRMS; elsewhere minus the fitness
 * @param tieBreak decides between equal values; on a table, the mean squared error of the coded outputs
 */
public record Cost(double value, double tieBreak) implements Comparable<Cost> {

  public static final Cost WORST = new Cost(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** For a fitness, of which more is better. Subtracting from 0 keeps -0 out, which would rank before 0. */
  public static Cost ofFitness(double fitness) {
    return Double.isFinite(fitness) ? new Cost(0 - fitness, 0) : WORST;
  }

  public boolean finite() {
    return value < Double.POSITIVE_INFINITY;
  }

  @Override
  public int compareTo(Cost other) {
    int order = Double.compare(value, other.value);
    return order != 0 ? order : Double.compare(tieBreak, other.tieBreak);
  }
}
