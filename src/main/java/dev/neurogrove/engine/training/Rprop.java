package dev.neurogrove.engine.training;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;

/** Full-batch iRprop- on half the sum of squared errors, as in SNNS. */
public record Rprop(float initialStep, float maxStep) {

  /** Where training stands. Training on from here gives the same bits as never having paused. */
  public record State(Network network, float[] steps, float[] lastGradient) {}

  public State start(Network network) {
    throw new UnsupportedOperationException();
  }

  public State train(State from, Patterns patterns, int epochs, Workers workers) {
    throw new UnsupportedOperationException();
  }
}
