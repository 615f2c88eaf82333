package dev.neurogrove.engine.training;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A loss summed over rows, plus weight decay: half of each squared weight times its own factor. For one thread. */
public final class Objective {

  private final Patterns patterns;
  private final Loss loss;
  private final float[] decay;
  private @Nullable Gradient lastGradient;

  /** The decay has one factor for each connection, or none at all; biases never decay. */
  public Objective(Patterns patterns, Loss loss, float[] decay) {
    this.patterns = patterns;
    this.loss = loss;
    this.decay = decay;
  }

  /** The same decay for every connection. */
  public static Objective of(Patterns patterns, Loss loss, Wiring wiring, double decay) {
    float[] factors = new float[decay == 0 ? 0 : wiring.connections()];
    Arrays.fill(factors, (float) decay);
    return new Objective(patterns, loss, factors);
  }

  Patterns patterns() {
    return patterns;
  }

  Loss loss() {
    return loss;
  }

  float[] decay() {
    return decay;
  }

  /** Kept from one spell of training to the next, since laying out a small network costs as much as five epochs. */
  Gradient gradient(Network network, Workers workers) {
    if (lastGradient == null || !lastGradient.serves(network, workers)) {
      lastGradient = new Gradient(network, patterns, loss, workers);
    }
    return lastGradient;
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
