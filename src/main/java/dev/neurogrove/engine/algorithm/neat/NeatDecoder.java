package dev.neurogrove.engine.algorithm.neat;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Turns a genome into a network, without its disabled genes and the neurons on which no output depends.
 *
 * @param unitInputs whether genes see an input x from -1 to 1 as (x + 1) / 2. The paper's XOR has inputs of 0 and 1, on
 *     which a new neuron needs no bias to be of use; on centred ones NEAT takes twice the evaluations.
 */
record NeatDecoder(int inputs, int outputs, NodeFunction outputFunction, boolean unitInputs) {

  /** Of the paper's sigmoid, 1 / (1 + e^(-4.9 x)). */
  private static final float SLOPE = 4.9f;

  /** Only classes fit the sigmoid's range, so other outputs are linear. */
  static NeatDecoder of(Problem problem) {
    boolean classes = problem.training() != null && problem.withGradients().data().classification();
    return new NeatDecoder(problem.inputs(), problem.outputs(),
        classes ? NodeFunction.SIGMOID : NodeFunction.IDENTITY_PLUS_BIAS, problem.training() != null);
  }

  Network decode(NeatGenome genome) {
    Map<Integer, List<Gene>> incoming = new HashMap<>();
    genome.genes().stream().filter(Gene::enabled)
        .forEach(gene -> incoming.computeIfAbsent(gene.to(), _ -> new ArrayList<>()).add(gene));
    List<Integer> order = order(incoming);
    Map<Integer, Integer> nodeOf = new HashMap<>();
    order.forEach(neuron -> nodeOf.put(neuron, inputs + nodeOf.size()));
    ToIntFunction<Gene> source =
        gene -> nodeOf.getOrDefault(gene.from(), gene.from()) + (gene.delayed() ? inputs + order.size() : 0);

    int[][] sources = new int[order.size()][];
    List<Gene> connections = new ArrayList<>();
    float[] biases = new float[order.size()];
    for (int neuron = 0; neuron < sources.length; neuron++) {
      int first = connections.size();
      for (Gene gene : incoming.getOrDefault(order.get(neuron), List.of())) {
        if (gene.from() == Gene.BIAS) {
          biases[neuron] += gene.weight();
        } else if (unitInputs && gene.from() < inputs) {
          biases[neuron] += gene.weight() / 2;
          connections.add(gene.withWeight(gene.weight() / 2));
        } else {
          connections.add(gene);
        }
      }
      // In ascending order, networks of different wirings can be simulated together.
      List<Gene> own = connections.subList(first, connections.size());
      own.sort(Comparator.comparingInt(source));
      sources[neuron] = own.stream().mapToInt(source).toArray();
    }
    float[] parameters = new float[connections.size() + biases.length];
    for (int connection = 0; connection < connections.size(); connection++) {
      parameters[connection] = connections.get(connection).weight();
    }
    System.arraycopy(biases, 0, parameters, connections.size(), biases.length);
    NodeFunction[] functions = new NodeFunction[order.size()];
    Arrays.setAll(functions, neuron -> neuron < order.size() - outputs ? NodeFunction.SIGMOID : outputFunction);
    Network network = Network.ofInnerProducts(Wiring.of(inputs, outputs, sources), parameters, functions);
    Arrays.fill(network.shapes(), SLOPE);
    return network;
  }

  /** The hidden neurons that the outputs need, each after those that it reads at once, and then the outputs. */
  private List<Integer> order(Map<Integer, List<Gene>> incoming) {
    List<Integer> order = new ArrayList<>();
    Set<Integer> seen = new HashSet<>();
    List<Integer> wanted = new ArrayList<>(IntStream.range(inputs, inputs + outputs).boxed().toList());
    for (int next = 0; next < wanted.size(); next++) {
      visit(wanted.get(next), incoming, seen, wanted, order);
    }
    order.addAll(wanted.subList(0, outputs));
    return order;
  }

  /** What is read a step late may stand anywhere in the order, so it is only noted as wanted. */
  private void visit(int node, Map<Integer, List<Gene>> incoming, Set<Integer> seen, List<Integer> wanted,
      List<Integer> order) {
    if (node >= inputs && seen.add(node)) {
      for (Gene gene : incoming.getOrDefault(node, List.of())) {
        if (gene.delayed()) {
          wanted.add(gene.from());
        } else {
          visit(gene.from(), incoming, seen, wanted, order);
        }
      }
      if (node >= inputs + outputs) {
        order.add(node);
      }
    }
  }
}
