package dev.neurogrove.engine.training;

import dev.neurogrove.engine.network.Wiring;

/**
 * Where training keeps things in a tile: the nodes' values, then the targets, then per neuron a delta (the loss's
 * derivative by its curve's argument) and the argument itself, a few slots of scratch, and last the rows' weights.
 */
record Slots(int inputs, int neurons, int outputs) {

  static final int SCRATCH = 3;

  static Slots of(Wiring wiring) {
    return new Slots(wiring.inputs(), wiring.neurons(), wiring.outputs());
  }

  int value(int neuron) {
    return inputs + neuron;
  }

  int targets() {
    return inputs + neurons;
  }

  int delta(int neuron) {
    return value(neuron) + deltaOffset();
  }

  /** From a neuron's value to its delta. */
  int deltaOffset() {
    return neurons + outputs;
  }

  /** From a neuron's value to its argument. */
  int argumentOffset() {
    return 2 * neurons + outputs;
  }

  int scratch(int index) {
    return value(neurons) + argumentOffset() + index;
  }

  int weights() {
    return scratch(SCRATCH);
  }

  int count() {
    return weights() + 1;
  }
}
