package dev.neurogrove.bench;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The networks and rows that the peers' drivers also use. */
final class Workloads {

  private static final NodeFunction[] NETGEN_ACTIVATIONS = {NodeFunction.IDENTITY, NodeFunction.IDENTITY_PLUS_BIAS,
      NodeFunction.BSB, NodeFunction.ELLIOTT, NodeFunction.TANH, NodeFunction.TANH_XDIV2, NodeFunction.LOGISTIC};
  private static final NodeFunction[] PEER_NODE_FUNCTIONS = {NodeFunction.IDENTITY_PLUS_BIAS, NodeFunction.SIGMOID,
      NodeFunction.TANH, NodeFunction.GAUSSIAN, NodeFunction.ELLIOTT};
  private static final WeightFunction[] PEER_WEIGHT_FUNCTIONS = {WeightFunction.INNER_PRODUCT,
      WeightFunction.EUCLIDEAN_DISTANCE, WeightFunction.PRODUCT, WeightFunction.MAXIMUM, WeightFunction.MINIMUM,
      WeightFunction.STANDARD_DEVIATION};

  record Training(List<Network> networks, Patterns patterns, int epochs) {

    /** Leaves out the connections of neurons that feed nothing, which the kernels skip. */
    long connectionUpdates() {
      long connections = 0;
      for (Network network : networks) {
        Wiring wiring = network.wiring();
        boolean[] live = wiring.liveNodes();
        connections += IntStream.range(0, wiring.neurons()).filter(neuron -> live[wiring.inputs() + neuron])
            .map(wiring::fanIn).sum();
      }
      return connections * patterns.rows() * epochs;
    }
  }

  private Workloads() {}

  /** One of R1 to R5, "sparse", or a layered shape such as "8-24-3x600". */
  static Training training(String shape) {
    RandomStream random = RandomStream.of(1);
    return switch (shape) {
      case "R1" -> logistic(Wiring.layered(2, 16, 2), 194, 500);
      case "R2" -> logistic(Wiring.layered(9, 8, 6), 107, 500);
      case "R3" -> logistic(Wiring.layered(4, 10, 10, 1), 1000, 200);
      case "R4" -> logistic(Wiring.layered(16, 32, 26), 15_000, 10);
      case "R5" -> logistic(cascade(1, random), 1000, 200);
      case "sparse" -> new Training(IntStream.range(0, 20).mapToObj(_ -> sparse(random)).toList(),
          patterns(1000, 4, 1), 200);
      default -> {
        int rows = Integer.parseInt(shape.substring(shape.indexOf('x') + 1));
        int[] widths = Arrays.stream(shape.substring(0, shape.indexOf('x')).split("-", -1))
            .mapToInt(Integer::parseInt).toArray();
        yield logistic(Wiring.layered(widths), rows, Math.clamp(200_000 / rows, 2, 500));
      }
    };
  }

  /** 4-4-4-4-3 networks in which each neuron has its own functions. */
  static List<Network> diverse(int count) {
    RandomStream random = RandomStream.of(2);
    Wiring wiring = Wiring.layered(4, 4, 4, 4, 3);
    return IntStream.range(0, count).mapToObj(_ -> {
      Network plain = Network.ofInnerProducts(wiring, parameters(wiring, 1, random),
          random.draw(PEER_NODE_FUNCTIONS, wiring.neurons()));
      return new Network(wiring, plain.parameters(), plain.shapes(),
          random.draw(PEER_WEIGHT_FUNCTIONS, wiring.neurons()), plain.nodeFunctions(), false);
    }).toList();
  }

  static Patterns patterns(int rows, int inputs, int outputs) {
    float[][] x = new float[inputs][rows];
    float[][] y = new float[outputs][rows];
    for (int row = 0; row < rows; row++) {
      double sum = 0;
      for (int input = 0; input < inputs; input++) {
        double noise = Math.sin(row * 12.9898 + input * 78.233) * 43758.5453;
        x[input][row] = (float) (2 * (noise - Math.floor(noise)) - 1);
        sum += x[input][row];
      }
      double target = 0.5 + 0.49 * Math.sin(4 * sum / Math.sqrt(inputs));
      y[(int) (target * outputs)][row] = outputs == 1 ? (float) target : 1;
    }
    return new Patterns(rows, x, y);
  }

  private static Training logistic(Wiring wiring, int rows, int epochs) {
    NodeFunction[] functions = new NodeFunction[wiring.neurons()];
    Arrays.fill(functions, NodeFunction.LOGISTIC);
    if (wiring.outputs() == 1) {
      functions[functions.length - 1] = NodeFunction.IDENTITY_PLUS_BIAS;
    }
    Network network = Network.ofInnerProducts(wiring, parameters(wiring, 0.5f, RandomStream.of(3)), functions);
    return new Training(List.of(network), patterns(rows, wiring.inputs(), wiring.outputs()), epochs);
  }

  /** R5's 20 hidden neurons, with half of its connections and netGEN's activations drawn at random. */
  private static Network sparse(RandomStream random) {
    Wiring wiring = cascade(0.5, random);
    NodeFunction[] functions = random.draw(NETGEN_ACTIVATIONS, wiring.neurons());
    functions[functions.length - 1] = NodeFunction.IDENTITY;
    return Network.ofInnerProducts(wiring, parameters(wiring, 1, random), functions);
  }

  private static Wiring cascade(double density, RandomStream random) {
    int[][] sources = new int[21][];
    Arrays.setAll(sources, neuron -> IntStream.range(0, 4 + neuron).filter(_ -> random.chance(density)).toArray());
    return Wiring.of(4, 1, sources);
  }

  private static float[] parameters(Wiring wiring, float bound, RandomStream random) {
    float[] parameters = new float[wiring.connections() + wiring.neurons()];
    for (int index = 0; index < parameters.length; index++) {
      parameters[index] = random.nextFloat(-bound, bound);
    }
    return parameters;
  }
}
