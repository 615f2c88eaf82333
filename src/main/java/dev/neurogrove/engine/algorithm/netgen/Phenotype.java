package dev.neurogrove.engine.algorithm.netgen;

import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.training.Rprop;

/** What a chromosome stands for: a network without weights, and how to train it. */
record Phenotype(Wiring wiring, NodeFunction[] activations, Rprop rprop, int epochs) {

  /** An activation with its derivative takes about as long as this many connections. */
  private static final int CONNECTIONS_PER_NEURON = 4;

  /** In proportion to the time that its training takes. */
  long work() {
    return epochs * (wiring.connections() + (long) CONNECTIONS_PER_NEURON * wiring.neurons());
  }
}
