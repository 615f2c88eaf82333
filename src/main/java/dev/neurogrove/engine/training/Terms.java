package dev.neurogrove.engine.training;

import dev.neurogrove.engine.kernel.DotProducts;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The sums over rows that make up a gradient: per neuron, its delta times each source, and then times one for the
 * bias and to fill the last group. Constant factors, such as a slope, are left out of the sums and applied once at the end.
 */
final class Terms {

  /** Per term, the slot that the delta is multiplied by. */
  final int[] sources;
  final int[] termOfParameter;
  /** Per parameter, the factor from its term to its derivative. */
  final float[] factors;

  private final Network network;
  private final int[] firstConnection;
  private final int[] first;
  /** The neurons whose factors depend on their bias. */
  private final int[] multiplying;

  Terms(Network network) {
    this.network = network;
    Wiring wiring = network.wiring();
    firstConnection = wiring.firstConnection();
    first = new int[wiring.neurons() + 1];
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      first[neuron + 1] = first[neuron] + Math.ceilDiv(wiring.fanIn(neuron) + 1, DotProducts.GROUP) * DotProducts.GROUP;
    }
    sources = new int[first[wiring.neurons()]];
    Arrays.fill(sources, Tile.ONES);
    factors = new float[network.parameters().length];
    termOfParameter = new int[factors.length];
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      int term = first[neuron];
      for (int c = firstConnection[neuron]; c < firstConnection[neuron + 1]; c++) {
        sources[term] = wiring.sources()[c];
        termOfParameter[c] = term++;
      }
      int bias = wiring.connections() + neuron;
      termOfParameter[bias] = term;
      factors[bias] = network.nodeFunctions()[neuron].biasFactor(network.shapes()[neuron]);
      setFactors(neuron, network.parameters());
    }
    multiplying = IntStream.range(0, wiring.neurons())
        .filter(neuron -> network.nodeFunctions()[neuron].multipliesByBias()).toArray();
  }

  int count() {
    return sources.length;
  }

  int first(int neuron) {
    return first[neuron];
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
