package dev.neurogrove.engine.environments;

import static java.util.Objects.requireNonNull;

import dev.neurogrove.engine.kernel.Circuit;
import dev.neurogrove.engine.kernel.Curve;
import dev.neurogrove.engine.kernel.Signal;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Networks of one wiring as part of a circuit, with another network in each lane. Their numbers lie in registers.
 * Where they differ in a neuron's functions, all that occur are worked out, and each lane picks its own.
 */
final class LaneNetwork {
  private static final WeightFunction[] WEIGHT_FUNCTIONS = WeightFunction.values();

  private static final List<Curve> CURVES = Arrays.stream(NodeFunction.values()).map(NodeFunction::curve).toList();
  /** For each node function, the first one that has the same curve. */
  private static final int[] CURVE_NUMBERS = CURVES.stream().mapToInt(CURVES::indexOf).toArray();

  private final Form form;
  private final Wiring wiring;
  private final Circuit circuit;
  private final int firstParameter;

  /**
   * All that the circuit depends on.
   *
   * @param functions for each neuron, a bit for each kind of weight function that occurs, and from bit 8 up for each curve
   */
  record Form(Wiring wiring, List<Integer> functions) {

    static Form of(List<Network> networks) {
      Wiring wiring = networks.getFirst().wiring();
      int[] functions = new int[wiring.neurons()];
      for (Network network : networks) {
        for (int neuron = 0; neuron < functions.length; neuron++) {
          functions[neuron] |= 1 << kind(network, neuron) | 1 << (Byte.SIZE + curveNumber(network, neuron));
        }
      }
      return new Form(wiring, Arrays.stream(functions).boxed().toList());
    }
  }

  /** Adds the registers: the weights, then each neuron's shift, scale, kind of weight function and curve. */
  LaneNetwork(Form form, Circuit circuit) {
    this.form = form;
    this.circuit = circuit;
    wiring = form.wiring();
    firstParameter = circuit.addRegisters(wiring.connections() + numbersPerNeuron() * wiring.neurons());
  }

  int firstParameter() {
    return firstParameter;
  }

  /** What a lane's registers hold from {@link #firstParameter} on, to run this network. */
  float[] parameters(Network network) {
    int neurons = wiring.neurons();
    int connections = wiring.connections();
    int perNeuron = numbersPerNeuron();
    float[] numbers = Arrays.copyOf(network.parameters(), connections + perNeuron * neurons);
    for (int neuron = 0; neuron < neurons; neuron++) {
      WeightFunction function = network.weightFunctions()[neuron];
      float scale = network.nodeFunctions()[neuron].scale(network.bias(neuron), network.shapes()[neuron]);
      // A sum takes its scale into its weights, and the minimum is minus the maximum of the negated terms.
      float sign = function == WeightFunction.MINIMUM ? -1 : 1;
      int first = wiring.firstConnection()[neuron];
      int fanIn = wiring.fanIn(neuron);
      for (int position = 0; position < fanIn; position++) {
        numbers[first + position] *= function.isSum() ? function.factor(position, fanIn) * scale : sign;
      }
      numbers[connections + neuron] =
          network.nodeFunctions()[neuron].shift(network.bias(neuron), network.shapes()[neuron]);
      if (perNeuron > 1) {
        numbers[connections + neurons + neuron] = sign * scale;
        numbers[connections + 2 * neurons + neuron] = kind(network, neuron);
        numbers[connections + 3 * neurons + neuron] = curveNumber(network, neuron);
      }
    }
    return numbers;
  }

  /** Adds one step to the circuit, and returns the outputs. Registers are added for memory, which must start at 0. */
  Signal[] outputs(Signal[] inputs) {
    Signal[] values = Arrays.copyOf(inputs, 2 * wiring.nodes());
    boolean[] live = wiring.liveNodes();
    int[] remembered = Arrays.stream(wiring.sources()).filter(wiring::isDelayed).map(wiring::nodeOf)
        .filter(node -> live[node]).distinct().toArray();
    int firstMemory = circuit.addRegisters(remembered.length);
    for (int i = 0; i < remembered.length; i++) {
      values[wiring.delayed(remembered[i])] = circuit.register(firstMemory + i);
    }
    int[] depths = wiring.depths();
    List<Integer> order = IntStream.range(wiring.inputs(), wiring.nodes()).filter(node -> live[node]).boxed()
        .sorted(Comparator.comparingInt(node -> depths[node])).toList();
    // A layer's curves come together, after its sums, so that one call of the kernel serves them all.
    List<Integer> layer = new ArrayList<>();
    for (int i = 0; i < order.size(); i++) {
      int node = order.get(i);
      values[node] = argument(node - wiring.inputs(), values);
      layer.add(node);
      if (i == order.size() - 1 || depths[order.get(i + 1)] > depths[node]) {
        layer.forEach(member -> values[member] = activation(member - wiring.inputs(), values[member]));
        layer.clear();
      }
    }
    for (int i = 0; i < remembered.length; i++) {
      circuit.set(firstMemory + i, values[remembered[i]]);
    }
    return Arrays.copyOfRange(values, wiring.nodes() - wiring.outputs(), wiring.nodes());
  }

  private Signal argument(int neuron, Signal[] values) {
    Signal[] x = Arrays.stream(wiring.sourcesOf(neuron)).mapToObj(source -> values[source]).toArray(Signal[]::new);
    int firstWeight = firstParameter + wiring.firstConnection()[neuron];
    Signal sum = circuit.weightedSum(number(0, neuron), firstWeight, x);
    int kinds = form.functions().get(neuron) & 0xff;
    if (kinds == 1) {
      return sum;
    }
    Signal[] w = circuit.registers(firstWeight, x.length);
    List<Signal> terms = IntStream.range(0, x.length).mapToObj(i -> w[i].times(x[i])).toList();
    Signal other = null;
    for (int kind : bits(kinds & ~1)) {
      Signal combined = combine(WEIGHT_FUNCTIONS[kind], w, x, terms);
      other = other == null ? combined : number(2, neuron).ifAbove(kind - 0.5, combined, other);
    }
    other = requireNonNull(other).times(number(1, neuron)).plus(number(0, neuron));
    return (kinds & 1) == 0 ? other : number(2, neuron).ifAbove(0.5, other, sum);
  }

  private static Signal combine(WeightFunction function, Signal[] w, Signal[] x, List<Signal> terms) {
    return switch (function) {
      case EUCLIDEAN_DISTANCE ->
        total(IntStream.range(0, x.length).mapToObj(i -> w[i].minus(x[i]).squared()).toList()).sqrt();
      case PRODUCT -> terms.stream().reduce(Signal::times).orElseThrow();
      case STANDARD_DEVIATION -> {
        Signal mean = total(terms).times(1.0 / x.length);
        yield total(terms.stream().map(term -> term.minus(mean).squared()).toList()).times(1.0 / x.length).sqrt();
      }
      case MINIMUM, MAXIMUM -> terms.stream().reduce(Signal::max).orElseThrow();
      case INNER_PRODUCT, SUBTRACTIVE -> total(terms);
    };
  }

  private Signal activation(int neuron, Signal argument) {
    Signal output = null;
    for (int number : bits(form.functions().get(neuron) >> Byte.SIZE)) {
      Signal curved = CURVES.get(number).equals(Curve.LINE) ? argument : argument.through(CURVES.get(number));
      output = output == null ? curved : number(3, neuron).ifAbove(number - 0.5, curved, output);
    }
    return requireNonNull(output);
  }

  /** Sums that all lanes put through the same curves need only their shifts. */
  private int numbersPerNeuron() {
    for (int functions : form.functions()) {
      if ((functions & 0xff) != 1 || Integer.bitCount(functions) > 2) {
        return 4;
      }
    }
    return 1;
  }

  private Signal number(int which, int neuron) {
    return circuit.register(firstParameter + wiring.connections() + which * wiring.neurons() + neuron);
  }

  /** The ordinal of the weight function that does this one's work. With no inputs each gives 0, as a sum does. */
  private static int kind(Network network, int neuron) {
    WeightFunction function = network.weightFunctions()[neuron];
    if (function.isSum() || network.wiring().fanIn(neuron) == 0) {
      return WeightFunction.INNER_PRODUCT.ordinal();
    }
    return (function == WeightFunction.MINIMUM ? WeightFunction.MAXIMUM : function).ordinal();
  }

  private static int curveNumber(Network network, int neuron) {
    return CURVE_NUMBERS[network.nodeFunctions()[neuron].ordinal()];
  }

  private static Signal total(List<Signal> terms) {
    return terms.stream().reduce(Signal::plus).orElseThrow();
  }

  private static int[] bits(int set) {
    return IntStream.range(0, Integer.SIZE).filter(bit -> (set >> bit & 1) != 0).toArray();
  }
}
