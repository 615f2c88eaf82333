package dev.neurogrove.engine.training;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;

/** A way to follow a gradient. */
public interface Trainer {

  /**
   * Where training stands. Training on from here gives the same bits as never having paused.
   *
   * @param scales what the trainer has learned of step sizes
   * @param slopes what it remembers of earlier gradients
   * @param steps how many steps it has been asked for so far
   */
  record State(Network network, float[] scales, float[] slopes, long steps) {}

  State start(Network network);

  State train(State from, Objective objective, long steps, Workers workers);

  /** How many steps make one pass over so many rows. */
  default int stepsPerEpoch(int rows) {
    return 1;
  }
}
