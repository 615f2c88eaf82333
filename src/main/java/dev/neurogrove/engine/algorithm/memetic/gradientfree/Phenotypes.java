package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import dev.neurogrove.engine.algorithm.memetic.gradientfree.Topology.Gene;
import dev.neurogrove.engine.algorithm.memetic.gradientfree.Topology.Reading;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.Arrays;
import java.util.BitSet;

/** Makes the networks of one topology, which all share a wiring. Outputs are plain sums. */
final class Phenotypes {
  /** A signal that is sampled often enough to be controlled moves by a small part of its range in one step. */
  private static final double CHANGE_GAIN = 16;

  final Topology topology;
  private final Network blank;
  /** By gene: the parameter that it adds to, and for a change also the delayed one that it is taken from. */
  private final int[] places;
  private final int[] delayedPlaces;

  Phenotypes(Topology topology) {
    this.topology = topology;
    BitSet[] sources = new BitSet[topology.nodes() - topology.inputs()];
    Arrays.setAll(sources, _ -> new BitSet());
    for (Gene gene : topology.genes()) {
      if (gene.readsNow()) {
        sources[neuron(gene)].set(node(gene.source()));
      }
      if (gene.readsLate()) {
        sources[neuron(gene)].set(topology.nodes() + node(gene.source()));
      }
    }
    Wiring wiring = Wiring.of(topology.inputs(), topology.outputs(),
        Arrays.stream(sources).map(read -> read.stream().toArray()).toArray(int[][]::new));
    NodeFunction[] functions = topology.hidden().toArray(new NodeFunction[sources.length]);
    Arrays.fill(functions, wiring.hiddenNeurons(), functions.length, NodeFunction.IDENTITY_PLUS_BIAS);
    blank = Network.ofInnerProducts(wiring, new float[wiring.connections() + wiring.neurons()], functions);
    places = topology.genes().stream().mapToInt(gene -> place(gene, !gene.readsNow())).toArray();
    delayedPlaces =
        topology.genes().stream().mapToInt(gene -> gene.reading() == Reading.CHANGE ? place(gene, true) : -1).toArray();
  }

  /** The network whose numbers are all 0. */
  Network blank() {
    return blank;
  }

  Network at(double[] point) {
    float[] parameters = new float[blank.parameters().length];
    for (int gene = 0; gene < point.length; gene++) {
      float weight = (float) switch (topology.genes().get(gene).reading()) {
        case CHANGE -> CHANGE_GAIN * point[gene];
        case FADING -> point[gene] / (1 + Math.abs(point[gene]));
        case VALUE, DELAYED, BIAS -> point[gene];
      };
      parameters[places[gene]] += weight;
      if (delayedPlaces[gene] >= 0) {
        parameters[delayedPlaces[gene]] -= weight;
      }
    }
    return blank.withParameters(parameters);
  }

  private int place(Gene gene, boolean delayed) {
    Wiring wiring = blank.wiring();
    int neuron = neuron(gene);
    int node = node(gene.source());
    return gene.reading() == Reading.BIAS
        ? wiring.connections() + neuron
        : Arrays.binarySearch(wiring.sources(), wiring.firstConnection()[neuron], wiring.firstConnection()[neuron + 1],
            delayed ? wiring.delayed(node) : node);
  }

  private int neuron(Gene gene) {
    return node(gene.target()) - topology.inputs();
  }

  /** A wiring has its outputs last. */
  private int node(int number) {
    if (number < topology.inputs()) {
      return number;
    }
    return number < topology.firstHidden() ? number + topology.hidden().size() : number - topology.outputs();
  }
}
