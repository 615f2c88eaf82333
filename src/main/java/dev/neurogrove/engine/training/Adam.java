package dev.neurogrove.engine.training;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;

/**
 * Adam on mini-batches, which are runs of consecutive rows: shuffle the rows first. The rate climbs for the first
 * twentieth of the planned steps, which spares weights that are already trained, and then falls in a line to zero. Its
 * scales are the running mean of the squared gradient, and its slopes that of the gradient.
 */
public record Adam(double rate, int batchRows, long plannedSteps) implements Trainer {

  private static final float SLOPE_MEMORY = 0.9f;
  private static final float SCALE_MEMORY = 0.99f;
  private static final double WARM_UP = 0.05;
  /** Added to each slope, so that the weights of a dead neuron do not decay into slow, subnormal numbers. */
  private static final float LEAST_SLOPE = 1e-12f;
  private static final float LEAST_SCALE = 1e-14f;

  @Override
  public State start(Network network) {
    int count = network.parameters().length;
    return new State(network, new float[count], new float[count], 0);
  }

  @Override
  public int stepsPerEpoch(int rows) {
    return Math.ceilDiv(rows, batchRows);
  }

  @Override
  public State train(State from, Objective objective, long steps, Workers workers) {
    float[] parameters = from.network().parameters().clone();
    float[] scales = from.scales().clone();
    float[] slopes = from.slopes().clone();
    float[] batchSlopes = new float[parameters.length];
    int rows = objective.patterns().rows();
    Gradient gradient = objective.gradient(from.network(), workers);
    for (long step = from.steps(); step < from.steps() + steps; step++) {
      int first = (int) (step % stepsPerEpoch(rows)) * batchRows;
      int end = Math.min(rows, first + batchRows);
      gradient.compute(parameters, first, end, batchSlopes);
      objective.addDecay(parameters, batchSlopes, (float) (end - first) / rows);
      remember(batchSlopes, 1f / Math.min(rows, batchRows), slopes, scales);
      move(parameters, slopes, scales, rateAt(step + 1));
    }
    return new State(from.network().withParameters(parameters), scales, slopes, from.steps() + steps);
  }

  /** With the correction for running means that began at zero. */
  private float rateAt(long step) {
    double done = (double) step / (plannedSteps + 1);
    double schedule = Math.clamp(done / WARM_UP, 0, Math.max(0, 1 - done));
    return (float) (rate * schedule * Math.sqrt(1 - StrictMath.pow(SCALE_MEMORY, (double) step))
        / (1 - StrictMath.pow(SLOPE_MEMORY, (double) step)));
  }

  private static void remember(float[] batchSlopes, float perRow, float[] slopes, float[] scales) {
    for (int i = 0; i < slopes.length; i++) {
      float slope = batchSlopes[i] * perRow + LEAST_SLOPE;
      slopes[i] = SLOPE_MEMORY * slopes[i] + (1 - SLOPE_MEMORY) * slope;
      scales[i] = SCALE_MEMORY * scales[i] + (1 - SCALE_MEMORY) * (slope * slope + LEAST_SCALE);
    }
  }

  private static void move(float[] parameters, float[] slopes, float[] scales, float rate) {
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] -= rate * slopes[i] / (float) Math.sqrt(scales[i]);
    }
  }
}
