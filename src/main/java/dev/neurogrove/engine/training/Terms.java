package dev.neurogrove.engine.training;

import dev.neurogrove.engine.kernel.DotProducts;
import dev.neurogrove.engine.kernel.Instructions;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Stages;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.Arrays;

/**
 * The sums over rows that make up a gradient: per neuron, its delta times each source, and then times one for the
 * bias. Constant factors, such as a slope, are left out of the sums and applied once at the end.
 */
final class Terms {

  /** Per parameter, the accumulator of its term, and the factor from that term to its derivative. */
  final int[] termOfParameter;
  final float[] factors;

  private final Network network;
  private final int[] firstConnection;
  private final StageLists lists;
  /** The neurons whose factors depend on their bias. */
  private final int[] multiplying;

  Terms(Network network, Stages stages, Slots slots) {
    this.network = network;
    Wiring wiring = network.wiring();
    firstConnection = wiring.firstConnection();
    factors = new float[network.parameters().length];
    termOfParameter = new int[factors.length];
    Instructions instructions = new Instructions(wiring.neurons(), factors.length);
    int[] names = new int[wiring.neurons()];
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      int fanIn = wiring.fanIn(neuron);
      int[] sources = Arrays.copyOf(wiring.sourcesOf(neuron), fanIn + 1);
      sources[fanIn] = Tile.ONES;
      names[neuron] = instructions.add(slots.delta(neuron), sources, 0, sources.length);
      for (int position = 0; position < fanIn; position++) {
        termOfParameter[firstConnection[neuron] + position] = Instructions.accumulator(names[neuron], position);
      }
      int bias = wiring.connections() + neuron;
      termOfParameter[bias] = Instructions.accumulator(names[neuron], fanIn);
      factors[bias] = network.nodeFunctions()[neuron].biasFactor(network.shapes()[neuron]);
      setFactors(neuron, network.parameters());
    }
    lists = StageLists.of(instructions, names, stages, neuron -> network.weightFunctions()[neuron].isSum(),
        neuron -> stages.pairsAt(neuron, network.weightFunctions()));
    multiplying = network.neuronsThatMultiplyByBias();
  }

  int count() {
    return lists.instructions().accumulators();
  }

  /** Adds the terms of a stage's sums, whose deltas are ready. */
  void accumulate(Tile tile, int stage) {
    if (lists.pairs()[stage] != Instructions.NONE) {
      DotProducts.accumulatePair(tile, lists.instructions(), lists.pairs()[stage]);
    }
    if (lists.singles()[stage] != Instructions.NONE) {
      DotProducts.accumulate(tile, lists.instructions(), lists.singles()[stage]);
    }
  }

  void update(float[] parameters) {
    for (int neuron : multiplying) {
      setFactors(neuron, parameters);
    }
  }

  private void setFactors(int neuron, float[] parameters) {
    NodeFunction node = network.nodeFunctions()[neuron];
    WeightFunction weight = network.weightFunctions()[neuron];
    float scale = node.scale(parameters[network.wiring().connections() + neuron], network.shapes()[neuron]);
    int from = firstConnection[neuron];
    int fanIn = network.wiring().fanIn(neuron);
    for (int position = 0; position < fanIn; position++) {
      factors[from + position] = weight.isSum() ? scale * weight.factor(position, fanIn) : scale;
    }
  }

  void toGradient(float[] totals, float[] parameters, float[] gradient) {
    for (int parameter = 0; parameter < factors.length; parameter++) {
      gradient[parameter] = factors[parameter] * totals[parameter];
    }
    for (int neuron : multiplying) {
      WeightFunction weight = network.weightFunctions()[neuron];
      if (weight.isSum()) {
        // Here the bias multiplies the sum, so its derivative follows from the weights' terms.
        int fanIn = network.wiring().fanIn(neuron);
        float derivative = 0;
        for (int position = 0; position < fanIn; position++) {
          int c = firstConnection[neuron] + position;
          derivative += weight.factor(position, fanIn) * parameters[c] * totals[c];
        }
        gradient[network.wiring().connections() + neuron] = derivative;
      }
    }
  }
}
