package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Lets networks of different wirings share the lanes. All get the union of their connections, with hidden neurons
 * matched by their order, and a weight of 0 wherever they had none. That leaves an inner product as it was,
 * to the bit, if its sources already ascend as the union's do. A balancing pole would magnify any other rounding.
 */
final class CommonWiring {
  /** The union may have so many times the connections of its largest member, before running apart is quicker. */
  private static final int MOST_GROWTH = 4;

  private final int inputs;
  private final int outputs;
  private final int hidden;
  private final int nodes;
  private final BitSet[] sources;

  private CommonWiring(List<Network> networks) {
    inputs = networks.getFirst().wiring().inputs();
    outputs = networks.getFirst().wiring().outputs();
    hidden = networks.stream().mapToInt(network -> network.wiring().hiddenNeurons()).max().orElseThrow();
    nodes = inputs + hidden + outputs;
    sources = new BitSet[hidden + outputs];
    Arrays.setAll(sources, _ -> new BitSet());
    for (Network network : networks) {
      Wiring wiring = network.wiring();
      for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
        for (int source : wiring.sourcesOf(neuron)) {
          sources[neuronFor(wiring, neuron)].set(sourceFor(wiring, source));
        }
      }
    }
  }

  /** The same networks in the same order, in groups that each have one wiring. */
  static List<List<Network>> groups(List<Network> networks) {
    Wiring first = networks.getFirst().wiring();
    if (networks.stream().allMatch(network -> same(first, network.wiring()))) {
      return List.of(networks);
    }
    if (networks.stream().allMatch(CommonWiring::widensExactly)) {
      CommonWiring union = new CommonWiring(networks);
      int largest = networks.stream().mapToInt(network -> network.parameters().length).max().orElseThrow();
      if (Arrays.stream(union.sources).mapToInt(BitSet::cardinality).sum() <= MOST_GROWTH * Math.max(largest, 32)) {
        return List.of(union.widen(networks));
      }
    }
    List<List<Network>> groups = new ArrayList<>(groups(networks.subList(0, networks.size() / 2)));
    groups.addAll(groups(networks.subList(networks.size() / 2, networks.size())));
    return groups;
  }

  private static boolean widensExactly(Network network) {
    Wiring wiring = network.wiring();
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      for (int c = wiring.firstConnection()[neuron] + 1; c < wiring.firstConnection()[neuron + 1]; c++) {
        if (wiring.sources()[c] <= wiring.sources()[c - 1]) {
          return false;
        }
      }
    }
    return Arrays.stream(network.weightFunctions()).allMatch(WeightFunction.INNER_PRODUCT::equals);
  }

  private List<Network> widen(List<Network> networks) {
    Wiring common = Wiring.of(inputs, outputs,
        Arrays.stream(sources).map(read -> read.stream().toArray()).toArray(int[][]::new));
    // A neuron that a network lacks gets another network's function, so that it adds no function to work out.
    NodeFunction[] spare = networks.stream().filter(network -> network.wiring().hiddenNeurons() == hidden).findFirst()
        .orElseThrow().nodeFunctions();
    return networks.stream().map(network -> widen(network, common, spare.clone())).toList();
  }

  private Network widen(Network network, Wiring common, NodeFunction[] functions) {
    Wiring wiring = network.wiring();
    Network wide = Network.ofInnerProducts(common, new float[common.connections() + common.neurons()], functions);
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      int to = neuronFor(wiring, neuron);
      for (int c = wiring.firstConnection()[neuron]; c < wiring.firstConnection()[neuron + 1]; c++) {
        wide.parameters()[Arrays.binarySearch(common.sources(), common.firstConnection()[to],
            common.firstConnection()[to + 1], sourceFor(wiring, wiring.sources()[c]))] = network.weight(c);
      }
      wide.parameters()[common.connections() + to] = network.bias(neuron);
      wide.shapes()[to] = network.shapes()[neuron];
      functions[to] = network.nodeFunctions()[neuron];
    }
    return wide;
  }

  private int neuronFor(Wiring wiring, int neuron) {
    return neuron < wiring.hiddenNeurons() ? neuron : neuron + hidden - wiring.hiddenNeurons();
  }

  private int sourceFor(Wiring wiring, int source) {
    int node = wiring.nodeOf(source);
    return (node < inputs ? node : inputs + neuronFor(wiring, node - inputs)) + (wiring.isDelayed(source) ? nodes : 0);
  }

  private static boolean same(Wiring one, Wiring other) {
    return Arrays.equals(one.sources(), other.sources())
        && Arrays.equals(one.firstConnection(), other.firstConnection());
  }
}
