package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import dev.neurogrove.engine.algorithm.memetic.gradientfree.Topology.Gene;
import dev.neurogrove.engine.algorithm.memetic.gradientfree.Topology.Reading;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;
import java.util.stream.IntStream;

/** The ways to grow a network, in the order in which they are tried. None changes what the network computes. */
enum Extension {
  /** Whatever reads an input also reads its change since the last step. */
  CHANGES,
  BIASES,
  /** Each output keeps a share of its last value, and so can smooth or add up. */
  FADING,
  /** Half as many hidden neurons again, which read what the others read. */
  NEURONS,
  /** A hidden neuron that reads itself, and delayed connections from all hidden neurons. */
  RECURRENCE;

  private static final int FEWEST_NEURONS = 2;
  /** With more hidden neurons than this, each remembers only itself. */
  private static final int MOST_FULLY_RECURRENT = 6;

  boolean needsSteps() {
    return this != BIASES && this != NEURONS;
  }

  void apply(Design design, NodeFunction function, RandomStream random) {
    Topology before = design.topology();
    switch (this) {
      case CHANGES -> before.genes().stream()
          .filter(gene -> gene.reading() == Reading.VALUE && gene.source() < design.inputs)
          .forEach(gene -> design.add(new Gene(gene.target(), gene.source(), Reading.CHANGE), 0));
      case BIASES -> IntStream.range(design.inputs, before.nodes()).forEach(node -> design.add(Gene.bias(node), 0));
      case FADING -> IntStream.range(design.inputs, before.firstHidden())
          .forEach(output -> design.add(new Gene(output, output, Reading.FADING), 0));
      case NEURONS -> {
        for (int added = 0; added < Math.max(FEWEST_NEURONS, before.hidden().size() / 2); added++) {
          addNeuron(design, before, function, random);
        }
      }
      case RECURRENCE -> {
        int last = addNeuron(design, before, function, random);
        for (int target = design.inputs; target <= last; target++) {
          for (int source = before.firstHidden(); source <= last; source++) {
            if (source == target || last - before.firstHidden() < MOST_FULLY_RECURRENT) {
              design.add(new Gene(target, source, Reading.DELAYED), 0);
            }
          }
        }
      }
    }
  }

  /** Its own weights are random, and the outputs start by ignoring it. */
  private static int addNeuron(Design design, Topology before, NodeFunction function, RandomStream random) {
    int node = design.addNeuron(function);
    List<Reading> readings =
        before.has(Reading.CHANGE) ? List.of(Reading.VALUE, Reading.CHANGE) : List.of(Reading.VALUE);
    double deviation = 2 / Math.sqrt((double) design.inputs * readings.size());
    for (int input = 0; input < design.inputs; input++) {
      for (Reading reading : readings) {
        design.add(new Gene(node, input, reading), deviation * random.nextGaussian());
      }
    }
    design.add(Gene.bias(node), deviation * random.nextGaussian());
    for (int output = design.inputs; output < before.firstHidden(); output++) {
      design.add(new Gene(output, node, Reading.VALUE), 0);
    }
    return node;
  }
}
