package dev.neurogrove.engine.training;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.RpropStep;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.Arrays;

/** Full-batch iRprop-, as in SNNS. Its scales are the steps, and its slopes the last gradient. */
public record Rprop(float initialStep, float maxStep) implements Trainer {

  @Override
  public State start(Network network) {
    float[] steps = new float[network.parameters().length];
    Arrays.fill(steps, Math.min(initialStep, maxStep));
    return new State(network, steps, new float[steps.length], 0);
  }

  /** Trains on half the sum of squared errors, with no decay. */
  public State train(State from, Patterns patterns, int epochs, Workers workers) {
    return train(from, Objective.of(patterns, Loss.SQUARED, from.network().wiring(), 0), epochs, workers);
  }

  @Override
  public State train(State from, Objective objective, long epochs, Workers workers) {
    int count = from.scales().length;
    int padded = RpropStep.padded(count);
    float[] parameters = Arrays.copyOf(from.network().parameters(), padded);
    float[] steps = Arrays.copyOf(from.scales(), padded);
    float[] lastGradient = Arrays.copyOf(from.slopes(), padded);
    float[] slopes = new float[padded];
    Gradient gradient = objective.gradient(from.network(), workers);
    for (long epoch = 0; epoch < epochs; epoch++) {
      gradient.compute(parameters, slopes);
      objective.addDecay(parameters, slopes, 1);
      RpropStep.apply(parameters, slopes, lastGradient, steps, maxStep);
    }
    return new State(from.network().withParameters(Arrays.copyOf(parameters, count)), Arrays.copyOf(steps, count),
        Arrays.copyOf(lastGradient, count), from.steps() + epochs);
  }
}
