package dev.neurogrove.engine.training;

import dev.neurogrove.engine.kernel.DotProducts;
import dev.neurogrove.engine.kernel.Partials;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.Arrays;

/** The backward step of a neuron whose weight function is not a sum, one connection at a time. */
final class CombinationGradient {

  private CombinationGradient() {}

  /** Adds the neuron's terms to their accumulators, and pushes its delta to the neurons that it reads. */
  static void accumulate(Tile tile, Network network, float[] parameters, int neuron, Slots slots, Terms terms) {
    Wiring wiring = network.wiring();
    WeightFunction function = network.weightFunctions()[neuron];
    int from = wiring.firstConnection()[neuron];
    int fanIn = wiring.fanIn(neuron);
    int[] sources = wiring.sourcesOf(neuron);
    float[] weights = Arrays.copyOfRange(parameters, from, from + fanIn);
    boolean distance = function == WeightFunction.EUCLIDEAN_DISTANCE;
    int delta = slots.delta(neuron);
    int combined = slots.scratch(0);
    int mean = slots.scratch(1);
    int share = slots.scratch(2);
    if (fanIn > 0) {
      function.combineOnce(tile, combined, sources, weights, 1);
    } else {
      tile.fill(combined, 0);
    }
    if (function == WeightFunction.STANDARD_DEVIATION && fanIn > 0) {
      WeightFunction.INNER_PRODUCT.combineOnce(tile, mean, sources, weights, 1f / fanIn);
    }
    for (int i = 0; i < fanIn; i++) {
      // The share is delta times the derivative by p, or for the distance by w.
      switch (function) {
        case EUCLIDEAN_DISTANCE -> {
          add(tile, share, Tile.ONES, weights[i], sources[i], -1);
          Partials.ratio(tile, share, delta, share, combined);
        }
        case STANDARD_DEVIATION -> {
          add(tile, share, sources[i], weights[i] / fanIn, mean, -1f / fanIn);
          Partials.ratio(tile, share, delta, share, combined);
        }
        case PRODUCT -> {
          int[] factors = sources.clone();
          float[] others = weights.clone();
          factors[i] = delta;
          others[i] = 1;
          function.combineOnce(tile, share, factors, others, 1);
        }
        case MINIMUM, MAXIMUM -> Partials.chosen(tile, share, delta, sources[i], weights[i], combined);
        case INNER_PRODUCT, SUBTRACTIVE -> throw new IllegalArgumentException(function + " is a sum");
      }
      DotProducts.accumulateOne(tile, share, distance ? Tile.ONES : sources[i], terms.termOfParameter[from + i]);
      if (sources[i] >= wiring.inputs()) {
        int sourceDelta = slots.delta(sources[i] - wiring.inputs());
        float weight = distance ? -1 : weights[i];
        add(tile, sourceDelta, sourceDelta, 1, share, weight * terms.factors[from + i]);
      }
    }
    int biasShare = delta;
    if (network.nodeFunctions()[neuron].multipliesByBias()) {
      WeightFunction.PRODUCT.combineOnce(tile, share, new int[]{delta, combined}, new float[]{1, 1}, 1);
      biasShare = share;
    }
    DotProducts.accumulateOne(tile, biasShare, Tile.ONES, terms.termOfParameter[wiring.connections() + neuron]);
  }

  private static void add(Tile tile, int slot, int first, float firstWeight, int second, float secondWeight) {
    WeightFunction.INNER_PRODUCT.combineOnce(tile, slot, new int[]{first, second},
        new float[]{firstWeight, secondWeight}, 1);
  }
}
