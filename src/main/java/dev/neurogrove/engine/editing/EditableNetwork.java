package dev.neurogrove.engine.editing;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A network while it is being changed. Nodes keep their numbers, and new neurons take the next free ones. */
public final class EditableNetwork {

  private static final float MIN_SLOPE = 0.1f;
  private static final float MAX_SLOPE = 20;

  public static final class Neuron {

    /** By source node. */
    public final SortedMap<Integer, Float> weights = new TreeMap<>();
    public NodeFunction function;
    public float slope;
    public float bias;

    public Neuron(NodeFunction function, float slope, float bias) {
      this.function = function;
      this.slope = slope;
      this.bias = bias;
    }
  }

  private final Network original;
  private final List<Neuron> neurons = new ArrayList<>();

  public EditableNetwork(Network network) {
    original = network;
    Wiring wiring = network.wiring();
    for (int index = 0; index < wiring.neurons(); index++) {
      NodeFunction function = network.nodeFunctions()[index];
      Neuron neuron = new Neuron(function, function.scale(0, network.shapes()[index]), network.bias(index));
      for (int c = wiring.firstConnection()[index]; c < wiring.firstConnection()[index + 1]; c++) {
        neuron.weights.put(wiring.sources()[c], network.weight(c));
      }
      neurons.add(neuron);
    }
  }

  /** The shape parameter that gives a function this slope. A function that has none ignores it. */
  public static float shape(NodeFunction function, float slope) {
    return switch (function) {
      case GAUSSIAN -> 1 / (slope * slope);
      case ELLIOTT, IDENTITY_PLUS_BIAS -> 1;
      default -> slope;
    };
  }

  public static float slopeTimes(float slope, double factor) {
    return Math.clamp((float) (slope * factor), MIN_SLOPE, MAX_SLOPE);
  }

  public int inputs() {
    return original.wiring().inputs();
  }

  public Neuron neuron(int node) {
    return neurons.get(node - inputs());
  }

  /** Returns its node. */
  public int add(Neuron neuron) {
    neurons.add(neuron);
    return inputs() + neurons.size() - 1;
  }

  /** Leaves out the neurons that feed nothing, and sorts the others by depth, so that the kernels take few stages. */
  public Network toNetwork() {
    Wiring old = original.wiring();
    int firstOutput = old.nodes() - old.outputs();
    int[] depths = new int[inputs() + neurons.size()];
    IntStream.range(firstOutput, old.nodes()).forEach(output -> measure(output, depths));
    Stream<Integer> hidden = IntStream.range(inputs(), depths.length)
        .filter(node -> depths[node] > 0 && (node < firstOutput || node >= old.nodes())).boxed()
        .sorted(Comparator.comparingInt(node -> depths[node]));
    List<Integer> order = Stream.concat(hidden, IntStream.range(firstOutput, old.nodes()).boxed()).toList();
    int[] renumbered = IntStream.range(0, depths.length).toArray();
    for (int index = 0; index < order.size(); index++) {
      renumbered[order.get(index)] = inputs() + index;
    }

    int connections = order.stream().mapToInt(node -> neuron(node).weights.size()).sum();
    int[] first = new int[order.size() + 1];
    int[] sources = new int[connections];
    float[] parameters = new float[connections + order.size()];
    float[] shapes = new float[order.size()];
    NodeFunction[] functions = new NodeFunction[order.size()];
    for (int index = 0, c = 0; index < order.size(); index++) {
      Neuron neuron = neuron(order.get(index));
      SortedMap<Integer, Float> weights = new TreeMap<>();
      neuron.weights.forEach((source, weight) -> weights.put(renumbered[source], weight));
      for (Map.Entry<Integer, Float> connection : weights.entrySet()) {
        sources[c] = connection.getKey();
        parameters[c++] = connection.getValue();
      }
      first[index + 1] = c;
      parameters[connections + index] = neuron.bias;
      shapes[index] = shape(neuron.function, neuron.slope);
      functions[index] = neuron.function;
    }
    WeightFunction[] sums = new WeightFunction[order.size()];
    Arrays.fill(sums, WeightFunction.INNER_PRODUCT);
    return new Network(new Wiring(inputs(), old.outputs(), first, sources), parameters, shapes, sums, functions,
        original.logits());
  }

  /** Notes the depth of a node and of all that it reads. Inputs, and neurons that are never reached, stay at 0. */
  private int measure(int node, int[] depths) {
    if (node >= inputs() && depths[node] == 0) {
      int deepest = 0;
      for (int source : neuron(node).weights.keySet()) {
        deepest = Math.max(deepest, measure(source, depths));
      }
      depths[node] = deepest + 1;
    }
    return depths[node];
  }
}
