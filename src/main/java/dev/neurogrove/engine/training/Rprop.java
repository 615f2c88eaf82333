package dev.neurogrove.engine.training;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.RpropStep;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.Arrays;

/** Full-batch iRprop- on half the sum of squared errors, as in SNNS. */
public record Rprop(float initialStep, float maxStep) {

  /** Where training stands. Training on from here gives the same bits as never having paused. */
  public record State(Network network, float[] steps, float[] lastGradient) {}

  public State start(Network network) {
    float[] steps = new float[network.parameters().length];
    Arrays.fill(steps, Math.min(initialStep, maxStep));
    return new State(network, steps, new float[steps.length]);
  }

  public State train(State from, Patterns patterns, int epochs, Workers workers) {
    int count = from.steps().length;
    int padded = RpropStep.padded(count);
    float[] parameters = Arrays.copyOf(from.network().parameters(), padded);
    float[] steps = Arrays.copyOf(from.steps(), padded);
    float[] lastGradient = Arrays.copyOf(from.lastGradient(), padded);
    float[] slopes = new float[padded];
    Gradient gradient = new Gradient(from.network(), patterns, Loss.SQUARED, workers);
    for (int epoch = 0; epoch < epochs; epoch++) {
      gradient.compute(parameters, slopes);
      RpropStep.apply(parameters, slopes, lastGradient, steps, maxStep);
    }
    return new State(from.network().withParameters(Arrays.copyOf(parameters, count)), Arrays.copyOf(steps, count),
        Arrays.copyOf(lastGradient, count));
  }
}
