package dev.neurogrove.models.diagram;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.OneStep;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What is drawn of a network: all of a small one, and the most heavily connected part of a large one. */
final class Sketch {

  private static final int MOST_INPUTS = 48;
  private static final int MOST_PER_LAYER = 32;
  private static final int MOST_HIDDEN = 96;
  private static final int MOST_LINKS = 1200;
  private static final int LONGEST_LABEL = 32;

  /** One step of the network: what it remembers is drawn as further inputs. */
  final Network network;
  final int remembered;
  /** By layer, and within a layer in the network's order. */
  final List<Node> nodes;
  /** Weakest first, so that the strong ones are drawn on top. */
  final List<Link> links = new ArrayList<>();
  /** Whether it takes more than one word to say how the neurons combine their inputs. */
  final boolean mixedWeightFunctions;
  private final Wiring wiring;
  private final int[] layers;

  /** For an input, {@code neuron} is negative. A node is live if an output depends on it. */
  record Node(int index, int neuron, int layer, String name, boolean output, boolean live) {

    boolean input() {
      return neuron < 0;
    }

    String label() {
      return name.codePointCount(0, name.length()) <= LONGEST_LABEL
          ? name
          // Both ends stay, since names such as "column=category" often differ only in the last part.
          : name.substring(0, name.offsetByCodePoints(0, LONGEST_LABEL / 2 - 1)) + "…"
              + name.substring(name.offsetByCodePoints(name.length(), -LONGEST_LABEL / 2));
    }
  }

  record Link(Node from, Node to, float weight) {

    boolean shortcut() {
      return to.layer() - from.layer() > 1;
    }
  }

  Sketch(Network whole, List<String> inputNames, List<String> outputNames) {
    OneStep step = OneStep.of(whole);
    network = step.network();
    remembered = step.remembered().length;
    wiring = network.wiring();
    layers = layers(wiring);
    mixedWeightFunctions = Arrays.stream(network.weightFunctions()).anyMatch(f -> f != WeightFunction.INNER_PRODUCT);
    List<String> names = new ArrayList<>(inputNames);
    names.addAll(Collections.nCopies(remembered, ""));
    IntStream.rangeClosed(1, wiring.hiddenNeurons()).forEach(hidden -> names.add("h" + hidden));
    names.addAll(outputNames);
    for (int i = 0; i < remembered; i++) {
      names.set(inputNames.size() + i, "↺ " + names.get(step.remembered()[i]));
    }
    nodes = strongest(IntStream.range(0, layers.length).mapToObj(index -> {
      int neuron = index - wiring.inputs();
      return new Node(index, neuron, layers[index], names.get(index), neuron >= wiring.hiddenNeurons(),
          step.live()[index]);
    }).toList());
    link();
  }

  /** The layers that have a node drawn. */
  Map<Integer, List<Node>> byLayer() {
    return nodes.stream().collect(Collectors.groupingBy(Node::layer, TreeMap::new, Collectors.toList()));
  }

  long sizeOfLayer(int layer) {
    return Arrays.stream(layers).filter(other -> other == layer).count();
  }

  boolean whole() {
    return nodes.size() == layers.length && links.size() == wiring.connections();
  }

  /** A neuron's depth, except that outputs come after every hidden neuron. */
  private static int[] layers(Wiring wiring) {
    int[] layers = wiring.depths();
    int firstOutput = layers.length - wiring.outputs();
    int deepestHidden = Arrays.stream(layers, 0, firstOutput).max().orElse(0);
    for (int node = firstOutput; node < layers.length; node++) {
      layers[node] = 1 + Arrays.stream(wiring.sourcesOf(node - wiring.inputs())).map(source -> layers[source])
          .reduce(deepestHidden, Math::max);
    }
    return layers;
  }

  private List<Node> strongest(List<Node> all) {
    double[] strength = new double[all.size()];
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      for (int c = wiring.firstConnection()[neuron]; c < wiring.firstConnection()[neuron + 1]; c++) {
        strength[wiring.inputs() + neuron] += Math.abs(network.weight(c));
        strength[wiring.sources()[c]] += Math.abs(network.weight(c));
      }
    }
    // The layers take turns, so that a limit on the whole leaves some of each.
    int[] turn = new int[all.size()];
    int[] taken = new int[all.size() + 1];
    all.stream().sorted(Comparator.comparingDouble(node -> -strength[node.index()]))
        .forEachOrdered(node -> turn[node.index()] = taken[node.layer()]++);
    List<Node> byTurn = all.stream().sorted(Comparator.comparingInt(node -> turn[node.index()])).toList();
    List<Node> chosen = new ArrayList<>(byTurn.stream().filter(Node::input).limit(MOST_INPUTS).toList());
    chosen.addAll(byTurn.stream().filter(Node::output).limit(MOST_PER_LAYER).toList());
    chosen.addAll(byTurn.stream().filter(node -> !node.input() && !node.output() && turn[node.index()] < MOST_PER_LAYER)
        .limit(MOST_HIDDEN).toList());
    chosen.sort(Comparator.comparingInt(Node::layer).thenComparingInt(Node::index));
    return chosen;
  }

  private void link() {
    Map<Integer, Node> drawn = nodes.stream().collect(Collectors.toMap(Node::index, node -> node));
    Comparator<Link> bySize = Comparator.comparingDouble(link -> Math.abs(link.weight()));
    List<List<Link>> byNeuron = new ArrayList<>();
    for (Node to : nodes.stream().filter(node -> !node.input()).toList()) {
      List<Link> incoming = new ArrayList<>();
      for (int c = wiring.firstConnection()[to.neuron()]; c < wiring.firstConnection()[to.neuron() + 1]; c++) {
        Node from = drawn.get(wiring.sources()[c]);
        if (from != null) {
          incoming.add(new Link(from, to, network.weight(c)));
        }
      }
      byNeuron.add(incoming);
    }
    int each = byNeuron.stream().mapToInt(List::size).sum() <= MOST_LINKS ? MOST_LINKS : MOST_LINKS / byNeuron.size();
    byNeuron.forEach(incoming -> links.addAll(incoming.stream().sorted(bySize.reversed()).limit(each).toList()));
    links.sort(bySize);
  }
}
