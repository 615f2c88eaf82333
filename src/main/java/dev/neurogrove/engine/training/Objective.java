package dev.neurogrove.engine.training;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.Wiring;
import java.util.Arrays;

/**
 * A loss summed over rows, plus weight decay: half of each squared weight times its own factor.
 *
 * @param decay one factor for each connection, or none at all; biases never decay
 */
public record Objective(Patterns patterns, Loss loss, float[] decay) {

  /** The same decay for every connection. */
  public static Objective of(Patterns patterns, Loss loss, Wiring wiring, double decay) {
    float[] factors = new float[decay == 0 ? 0 : wiring.connections()];
    Arrays.fill(factors, (float) decay);
    return new Objective(patterns, loss, factors);
  }

  double penalty(float[] parameters) {
    double sum = 0;
    for (int c = 0; c < decay.length; c++) {
      sum += (double) decay[c] * parameters[c] * parameters[c];
    }
    return sum / 2;
  }

  /** Adds the decay's part to a gradient that was summed over this share of the rows. */
  void addDecay(float[] parameters, float[] gradient, float share) {
    for (int c = 0; c < decay.length; c++) {
      gradient[c] += share * decay[c] * parameters[c];
    }
  }
}
