package dev.neurogrove.models.export.onnx;

import static dev.neurogrove.models.export.onnx.Graph.attribute;

import dev.neurogrove.engine.kernel.Curve;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Adds a network to a graph. One matrix gains a column for each neuron, depth by depth, and neurons that read the same
 * nodes with the same functions are computed together, so that a dense layer is one matrix product.
 */
final class NetworkExport {

  private final Graph graph;
  private final Network network;
  private final Wiring wiring;

  private record Kind(List<Integer> sources, WeightFunction weightFunction, Curve curve) {}

  NetworkExport(Graph graph, Network network) {
    this.graph = graph;
    this.network = network;
    this.wiring = network.wiring();
  }

  /** From the matrix of coded inputs to the matrix of outputs. */
  String outputs(String inputs) {
    int nodes = wiring.inputs() + wiring.neurons();
    int[] columnOf = IntStream.range(0, nodes).toArray();
    int columns = wiring.inputs();
    String known = inputs;
    for (Map<Kind, List<Integer>> depth : groupsByDepth().values()) {
      List<String> parts = new ArrayList<>(List.of(known));
      for (Map.Entry<Kind, List<Integer>> group : depth.entrySet()) {
        Kind kind = group.getKey();
        List<Integer> neurons = group.getValue();
        String combined = kind.sources().isEmpty()
            ? zeros(known, neurons.size())
            : combine(kind, neurons,
                graph.pickColumns(known, kind.sources().stream().mapToInt(node -> columnOf[node]).toArray()));
        parts.add(kind.curve().export(graph, argument(combined, neurons)));
        for (int neuron : neurons) {
          columnOf[wiring.inputs() + neuron] = columns++;
        }
      }
      known = graph.joinColumns(parts);
    }
    return graph.pickColumns(known, Arrays.copyOfRange(columnOf, nodes - wiring.outputs(), nodes));
  }

  private Map<Integer, Map<Kind, List<Integer>>> groupsByDepth() {
    int[] depths = wiring.depths();
    boolean[] live = wiring.liveNodes();
    Map<Integer, Map<Kind, List<Integer>>> groups = new TreeMap<>();
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      if (live[wiring.inputs() + neuron]) {
        Kind kind = new Kind(Arrays.stream(wiring.sourcesOf(neuron)).boxed().toList(),
            network.weightFunctions()[neuron], network.nodeFunctions()[neuron].curve());
        groups.computeIfAbsent(depths[wiring.inputs() + neuron], _ -> new LinkedHashMap<>())
            .computeIfAbsent(kind, _ -> new ArrayList<>()).add(neuron);
      }
    }
    return groups;
  }

  /** From the sources' values [rows, sources] to each neuron's combined input [rows, neurons]. */
  private String combine(Kind kind, List<Integer> neurons, String x) {
    int fanIn = kind.sources().size();
    float[] weights = new float[neurons.size() * fanIn];
    for (int i = 0; i < neurons.size(); i++) {
      System.arraycopy(network.parameters(), wiring.firstConnection()[neurons.get(i)], weights, i * fanIn, fanIn);
    }
    String w = graph.floats(weights, neurons.size(), fanIn);
    return switch (kind.weightFunction()) {
      case INNER_PRODUCT -> graph.apply("Gemm", List.of(attribute("transB", 1)), x, w);
      case EUCLIDEAN_DISTANCE -> rootOfSquares("ReduceSum", pairwise("Sub", x, w));
      case PRODUCT -> graph.reduce("ReduceProd", pairwise("Mul", x, w));
      case MINIMUM -> graph.reduce("ReduceMin", pairwise("Mul", x, w));
      case MAXIMUM -> graph.reduce("ReduceMax", pairwise("Mul", x, w));
      case SUBTRACTIVE -> {
        String p = pairwise("Mul", x, w);
        String first = graph.apply("Gather", List.of(attribute("axis", 2)), p, graph.indices(0));
        yield graph.reduce("ReduceSum", graph.apply("Sub", first, p));
      }
      case STANDARD_DEVIATION -> {
        String p = pairwise("Mul", x, w);
        yield rootOfSquares("ReduceMean", graph.apply("Sub", p, graph.apply("ReduceMean", p, graph.indices(-1))));
      }
    };
  }

  /** Each value with its weight, as [rows, neurons, sources]. */
  private String pairwise(String operator, String x, String w) {
    return graph.apply(operator, graph.apply("Unsqueeze", x, graph.indices(1)), w);
  }

  private String rootOfSquares(String reduction, String values) {
    return graph.apply("Sqrt", graph.reduce(reduction, graph.apply("Mul", values, values)));
  }

  private String zeros(String anyMatrix, int columns) {
    String rows = graph.apply("Shape", List.of(attribute("end", 1)), anyMatrix);
    return graph.apply("ConstantOfShape",
        graph.apply("Concat", List.of(attribute("axis", 0)), rows, graph.indices(columns)));
  }

  private String argument(String combined, List<Integer> neurons) {
    float[] scales = new float[neurons.size()];
    float[] shifts = new float[neurons.size()];
    for (int i = 0; i < scales.length; i++) {
      int neuron = neurons.get(i);
      NodeFunction function = network.nodeFunctions()[neuron];
      scales[i] = function.scale(network.bias(neuron), network.shapes()[neuron]);
      shifts[i] = function.shift(network.bias(neuron), network.shapes()[neuron]);
    }
    return graph.apply("Add", graph.apply("Mul", combined, graph.floats(scales, scales.length)),
        graph.floats(shifts, shifts.length));
  }
}
