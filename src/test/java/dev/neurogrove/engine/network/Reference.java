package dev.neurogrove.engine.network;

import dev.neurogrove.engine.data.Patterns;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The papers' formulas in plain double precision, sharing no code with the kernels. */
public final class Reference {

  private Reference() {}

  public static double[] parameters(Network network) {
    return IntStream.range(0, network.parameters().length).mapToDouble(i -> network.parameters()[i]).toArray();
  }

  public static double[] outputs(Network network, double[] parameters, Patterns patterns, int row) {
    double[] inputs = Arrays.stream(patterns.inputs()).mapToDouble(column -> column[row]).toArray();
    return step(network, parameters, inputs, new double[2 * network.wiring().nodes()]);
  }

  /** The outputs of one step. The values, two for each node and all 0 at first, carry the memory to the next. */
  public static double[] step(Network network, double[] parameters, double[] inputs, double[] values) {
    Wiring wiring = network.wiring();
    System.arraycopy(values, 0, values, wiring.nodes(), wiring.nodes());
    System.arraycopy(inputs, 0, values, 0, wiring.inputs());
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      double[] x = Arrays.stream(wiring.sourcesOf(neuron)).mapToDouble(source -> values[source]).toArray();
      int first = wiring.firstConnection()[neuron];
      double a = combine(network.weightFunctions()[neuron], Arrays.copyOfRange(parameters, first, first + x.length), x);
      values[wiring.inputs() + neuron] = activate(network.nodeFunctions()[neuron], a,
          parameters[wiring.connections() + neuron], network.shapes()[neuron]);
    }
    return Arrays.copyOfRange(values, wiring.nodes() - wiring.outputs(), wiring.nodes());
  }

  /** Half the sum of squared errors. */
  public static double loss(Network network, double[] parameters, Patterns patterns) {
    double sum = 0;
    for (int row = 0; row < patterns.rows(); row++) {
      double[] outputs = outputs(network, parameters, patterns, row);
      for (int output = 0; output < outputs.length; output++) {
        sum += Math.pow(outputs[output] - patterns.targets()[output][row], 2);
      }
    }
    return sum / 2;
  }

  /** By central differences. */
  public static double[] gradient(Network network, double[] parameters, Patterns patterns) {
    double step = 1e-7;
    return IntStream.range(0, parameters.length).mapToDouble(index -> {
      double[] moved = parameters.clone();
      moved[index] += step;
      double above = loss(network, moved, patterns);
      moved[index] -= 2 * step;
      return (above - loss(network, moved, patterns)) / (2 * step);
    }).toArray();
  }

  static double combine(WeightFunction function, double[] w, double[] x) {
    if (x.length == 0) {
      return 0;
    }
    double[] p = IntStream.range(0, x.length).mapToDouble(i -> w[i] * x[i]).toArray();
    double mean = Arrays.stream(p).average().orElseThrow();
    return switch (function) {
      case INNER_PRODUCT -> Arrays.stream(p).sum();
      case EUCLIDEAN_DISTANCE ->
        Math.sqrt(IntStream.range(0, x.length).mapToDouble(i -> Math.pow(w[i] - x[i], 2)).sum());
      case PRODUCT -> Arrays.stream(p).reduce(1, (left, right) -> left * right);
      case SUBTRACTIVE -> Arrays.stream(p).skip(1).map(term -> p[0] - term).sum();
      case STANDARD_DEVIATION ->
        Math.sqrt(Arrays.stream(p).map(term -> Math.pow(term - mean, 2)).average().orElseThrow());
      case MINIMUM -> Arrays.stream(p).min().orElseThrow();
      case MAXIMUM -> Arrays.stream(p).max().orElseThrow();
    };
  }

  static double activate(NodeFunction function, double a, double bias, double c) {
    double z = a + bias;
    double bell = Math.exp(-z * z / c);
    return switch (function) {
      case IDENTITY -> a;
      case IDENTITY_PLUS_BIAS -> z;
      case BSB -> a * bias;
      case ELLIOTT -> z / (1 + Math.abs(z));
      case TANH -> Math.tanh(c * z);
      case TANH_XDIV2 -> Math.tanh(a / 2 + bias);
      case LOGISTIC -> 1 / (1 + Math.exp(-z));
      case SIGMOID -> 1 / (1 + Math.exp(-c * z));
      case GAUSSIAN -> bell;
      case THRESHOLDED_GAUSSIAN -> bell >= 0.5 ? 1 : bell;
      case SINE -> Math.sin(c * z);
      case RECTIFIER -> Math.max(0, c * z);
    };
  }
}
