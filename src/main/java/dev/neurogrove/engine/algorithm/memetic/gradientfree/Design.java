package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import dev.neurogrove.engine.algorithm.memetic.gradientfree.Topology.Gene;
import dev.neurogrove.engine.algorithm.memetic.gradientfree.Topology.Reading;
import dev.neurogrove.engine.network.NodeFunction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A topology with its numbers, while it is being changed. */
final class Design {
  final int inputs;
  final int outputs;
  private final List<NodeFunction> hidden;
  private Map<Gene, Double> genes = new LinkedHashMap<>();

  Design(Topology topology, double[] point) {
    inputs = topology.inputs();
    outputs = topology.outputs();
    hidden = new ArrayList<>(topology.hidden());
    for (int gene = 0; gene < point.length; gene++) {
      genes.put(topology.genes().get(gene), point[gene]);
    }
  }

  Topology topology() {
    return new Topology(inputs, outputs, List.copyOf(hidden), List.copyOf(genes.keySet()));
  }

  double[] point() {
    return genes.values().stream().mapToDouble(value -> value).toArray();
  }

  /** A gene that is there already keeps its number. */
  void add(Gene gene, double value) {
    genes.putIfAbsent(gene, value);
  }

  /** Returns its node. */
  int addNeuron(NodeFunction function) {
    hidden.add(function);
    return inputs + outputs + hidden.size() - 1;
  }

  /** Drops so many of the genes whose numbers are smallest. */
  void dropWeakest(int count) {
    List<Gene> weakest =
        genes.entrySet().stream().sorted(Comparator.comparingDouble(entry -> Math.abs(entry.getValue()))).limit(count)
            .map(Map.Entry::getKey).toList();
    weakest.forEach(genes::remove);
    dropIdleNeurons();
  }

  void drop(Predicate<Gene> unwanted) {
    genes.keySet().removeIf(unwanted);
    dropIdleNeurons();
  }

  /** Those that read nothing, or that no other neuron reads. Each may leave another idle. */
  private void dropIdleNeurons() {
    int first = inputs + outputs;
    IntStream.range(first, first + hidden.size())
        .filter(node -> !connects(gene -> gene.target() == node && gene.source() != node)
            || !connects(gene -> gene.source() == node && gene.target() != node))
        .findFirst().ifPresent(node -> {
          Map<Gene, Double> kept = new LinkedHashMap<>();
          genes.forEach((gene, value) -> {
            if (gene.target() != node && gene.source() != node) {
              kept.put(new Gene(without(node, gene.target()), without(node, gene.source()), gene.reading()), value);
            }
          });
          genes = kept;
          hidden.remove(node - first);
          dropIdleNeurons();
        });
  }

  private boolean connects(Predicate<Gene> test) {
    return genes.keySet().stream().anyMatch(gene -> gene.reading() != Reading.BIAS && test.test(gene));
  }

  private static int without(int dropped, int node) {
    return node > dropped ? node - 1 : node;
  }
}
