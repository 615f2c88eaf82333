package dev.neurogrove.engine.fitness;

/**
 * What a search ranks networks by: the error rate or NRMS, with ties broken by the mean squared error of the coded
 * outputs. A network with a non-finite output costs {@link #WORST}.
 */
public record Cost(double error, double squaredError) implements Comparable<Cost> {

  public static final Cost WORST = new Cost(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

  public boolean finite() {
    return error < Double.POSITIVE_INFINITY;
  }

  @Override
  public int compareTo(Cost other) {
    int order = Double.compare(error, other.error);
    return order != 0 ? order : Double.compare(squaredError, other.squaredError);
  }
}
