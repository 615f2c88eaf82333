package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import dev.neurogrove.engine.network.NodeFunction;
import java.util.List;

/**
 * A network's structure, as the numbers that the strategy may tune. Nodes are numbered inputs first, then outputs, then
 * hidden neurons, so that growth changes no number. A hidden neuron reads only earlier ones at once.
 */
record Topology(int inputs, int outputs, List<NodeFunction> hidden, List<Gene> genes) {

  /** What a gene's number weighs. */
  enum Reading {
    /** The source's value. */
    VALUE,
    /** Its value one step ago. */
    DELAYED,
    /**
     * Its change since the last step, magnified. That takes two connections with nearly opposite weights, which a
     * search would hardly hit on if it tuned them apart.
     */
    CHANGE,
    /** Its own value one step ago, by a weight that is squashed to within ±1, so that an output cannot run away. */
    FADING,
    /** 1, whatever the source. */
    BIAS
  }

  record Gene(int target, int source, Reading reading) {

    boolean readsNow() {
      return reading == Reading.VALUE || reading == Reading.CHANGE;
    }

    boolean readsLate() {
      return reading != Reading.VALUE && reading != Reading.BIAS;
    }

    static Gene bias(int target) {
      return new Gene(target, 0, Reading.BIAS);
    }
  }

  int nodes() {
    return inputs + outputs + hidden.size();
  }

  int firstHidden() {
    return inputs + outputs;
  }

  boolean has(Reading reading) {
    return genes.stream().anyMatch(gene -> gene.reading() == reading);
  }
}
