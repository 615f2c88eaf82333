package dev.neurogrove.engine.training;

import dev.neurogrove.engine.kernel.DotProducts;
import dev.neurogrove.engine.kernel.Loops;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.kernel.WeightedSum;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Stages;

/** Carries deltas from the outputs back through a network, after a forward pass that kept the arguments. */
final class BackwardPass {

  private final Network network;
  private final ForwardPass forward;
  private final Stages stages;
  private final Slots slots;
  private final Terms terms;
  private final Readers readers;

  BackwardPass(Network network, ForwardPass forward, Slots slots, Terms terms) {
    this.network = network;
    this.forward = forward;
    stages = forward.stages();
    this.slots = slots;
    this.terms = terms;
    readers = new Readers(network, slots);
  }

  /** Call whenever the parameters have changed, after {@link Terms#update}. */
  void update(float[] parameters) {
    readers.update(parameters, terms.factors);
  }

  /** Takes the loss's derivatives from the outputs' delta slots, and adds each term to its accumulator. */
  void run(Tile tile, float[] parameters) {
    for (int neuron : readers.pushedTo) {
      tile.fill(slots.delta(neuron), 0);
    }
    for (int stage = stages.count() - 1; stage >= 0; stage -= Loops.one) {
      pull(tile, stages.first(stage), stages.end(stage));
      forward.differentiate(tile, stage, slots.deltaOffset());
      accumulate(tile, parameters, stages.first(stage), stages.end(stage));
    }
  }

  private void pull(Tile tile, int first, int end) {
    for (int neuron = first; neuron < end; neuron += Loops.one) {
      int from = readers.first[neuron];
      int to = readers.first[neuron + 1];
      if (from == to) {
        continue;
      }
      int delta = slots.delta(neuron);
      if (readers.twins[neuron] && neuron + 1 < end) {
        WeightedSum.intoPair(tile, delta, delta + 1, readers.deltas, readers.weights, from, to, 1, 0, 1, 0);
        neuron++;
      } else {
        WeightedSum.into(tile, delta, readers.deltas, readers.weights, from, to, 1, 1, 0);
      }
    }
  }

  private void accumulate(Tile tile, float[] parameters, int first, int end) {
    for (int neuron = first; neuron < end; neuron += Loops.one) {
      int from = terms.first(neuron);
      int to = terms.first(neuron + 1);
      if (stages.pairsAt(neuron, network.weightFunctions())) {
        DotProducts.accumulatePair(tile, slots.delta(neuron), terms.sources, from, to);
        neuron++;
      } else if (network.weightFunctions()[neuron].isSum()) {
        DotProducts.accumulate(tile, slots.delta(neuron), terms.sources, from, to);
      } else {
        CombinationGradient.accumulate(tile, network, parameters, neuron, slots, terms);
      }
    }
  }
}
