package dev.neurogrove.models.graph;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.OneStep;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * One step of a network as values.
 *
 * @param memory what its delayed connections will read in the next step
 */
record Neurons(List<Value> outputs, List<Value> memory) {

  static Neurons of(Network whole, List<Value> codedInputs) {
    OneStep step = OneStep.of(whole);
    Network network = step.network();
    Wiring wiring = network.wiring();
    List<Value> nodes = new ArrayList<>(codedInputs);
    List<Integer> remembered = new ArrayList<>();
    for (int node : step.remembered()) {
      boolean live = step.live()[nodes.size()];
      nodes.add(live ? Value.leaf(ValueType.SINGLE, new Operation.Recall(remembered.size())) : Value.constant(0));
      if (live) {
        remembered.add(node);
      }
    }
    int[] sources = {};
    List<Value> x = List.of();
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      if (!Arrays.equals(sources, wiring.sourcesOf(neuron))) {
        sources = wiring.sourcesOf(neuron);
        x = Arrays.stream(sources).mapToObj(nodes::get).toList();
      }
      Value output = NodeCurves.of(network.nodeFunctions()[neuron], argument(network, neuron, x));
      nodes.add(x.contains(output) ? output : output.captioned("node " + (codedInputs.size() + neuron)));
    }
    return new Neurons(nodes.subList(nodes.size() - wiring.outputs(), nodes.size()),
        remembered.stream().map(nodes::get).toList());
  }

  private static Value argument(Network network, int neuron, List<Value> x) {
    NodeFunction nodeFunction = network.nodeFunctions()[neuron];
    float scale = nodeFunction.scale(network.bias(neuron), network.shapes()[neuron]);
    float shift = nodeFunction.shift(network.bias(neuron), network.shapes()[neuron]);
    if (x.isEmpty()) {
      return Value.constant(shift);
    }
    int first = network.wiring().firstConnection()[neuron];
    double[] w = IntStream.range(first, first + x.size()).mapToDouble(network::weight).toArray();
    WeightFunction function = network.weightFunctions()[neuron];
    IntFunction<Value> p = i -> x.get(i).times(w[i]);
    return switch (function) {
      case INNER_PRODUCT, SUBTRACTIVE -> Value.sum(x,
          IntStream.range(0, w.length).mapToDouble(i -> function.factor(i, w.length) * scale * (float) w[i]).toArray(),
          shift);
      case EUCLIDEAN_DISTANCE -> over(Primitive.LENGTH, x, i -> x.get(i).plus(-w[i])).line(scale, shift);
      case PRODUCT -> over(Primitive.PRODUCT, x, p).line(scale, shift);
      case MINIMUM -> over(Primitive.MINIMUM, x, p).line(scale, shift);
      case MAXIMUM -> over(Primitive.MAXIMUM, x, p).line(scale, shift);
      case STANDARD_DEVIATION -> {
        Value mean = Value.sum(x, Arrays.stream(w).map(weight -> weight / w.length).toArray(), 0);
        yield over(Primitive.LENGTH, x, i -> Value.sum(List.of(x.get(i), mean), new double[]{w[i], -1}, 0))
            .line(scale / Math.sqrt(w.length), shift);
      }
    };
  }

  private static Value over(Primitive combination, List<Value> sources, IntFunction<Value> term) {
    return Value.of(combination, IntStream.range(0, sources.size()).mapToObj(term).toList());
  }
}
