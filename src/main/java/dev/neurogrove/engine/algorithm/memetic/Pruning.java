package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.training.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts the connections, neurons or inputs that a network misses least. */
final class Pruning {

  /** Enough rows to judge a network's parts by. */
  static final int TRACE_ROWS = 1024;

  private record Link(Bundle bundle, int position) {

    boolean open() {
      return !bundle.isCut(position);
    }
  }

  private record Offer(Link link, double harm) {}

  private final Wiring wiring;
  private final Draft draft;
  private final List<Bundle> bundles = new ArrayList<>();
  /** Per node, the connections that read it. */
  private final List<List<Link>> readers;

  Pruning(Network network, Trace trace, Setting setting) {
    wiring = network.wiring();
    draft = new Draft(network);
    readers = Stream.<List<Link>>generate(ArrayList::new).limit(wiring.nodes()).toList();
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      setting.workers().checkInterrupted();
      int[] sources = wiring.sourcesOf(neuron);
      float[] rowWeights = setting.uses(Ingredient.GUIDED_PRUNING) ? Bundle.rowWeights(trace.deltas()[neuron]) : null;
      int parts = Math.ceilDiv(sources.length, Bundle.MAX_CONNECTIONS);
      for (int part = 0; part < parts; part++) {
        Bundle bundle = new Bundle(draft.neuron(wiring.inputs() + neuron),
            Arrays.copyOfRange(sources, sources.length * part / parts, sources.length * (part + 1) / parts), trace,
            rowWeights);
        bundles.add(bundle);
        for (int position = 0; position < bundle.size(); position++) {
          readers.get(bundle.source(position)).add(new Link(bundle, position));
        }
      }
    }
  }

  void cutConnections(int count) {
    Queue<Offer> offers = new PriorityQueue<>(Comparator.comparingDouble(Offer::harm)
        .thenComparingInt(offer -> bundles.indexOf(offer.link().bundle())));
    bundles.forEach(bundle -> offer(bundle, offers));
    for (int left = count; left > 0 && !offers.isEmpty(); left--) {
      Link link = offers.remove().link();
      link.bundle().cut(link.position());
      offer(link.bundle(), offers);
    }
  }

  private static void offer(Bundle bundle, Queue<Offer> offers) {
    int weakest = bundle.weakest();
    if (weakest >= 0) {
      offers.add(new Offer(new Link(bundle, weakest), bundle.harm(weakest)));
    }
  }

  /** Cuts, among the nodes from {@code first} up to {@code end}, those that do least for each connection they take. */
  void cutNodes(int first, int end, int count) {
    for (int left = count; left > 0; left--) {
      IntStream.range(first, end).filter(node -> readers.get(node).stream().anyMatch(Link::open))
          .mapToObj(node -> Map.entry(node, harmPerConnection(node))).min(Map.Entry.comparingByValue())
          .ifPresent(weakest -> cutNode(weakest.getKey()));
    }
  }

  private double harmPerConnection(int node) {
    double harm = 0;
    int connections = node < wiring.inputs() ? 0 : draft.neuron(node).weights.size();
    for (Link link : readers.get(node)) {
      if (link.open()) {
        harm += link.bundle().harm(link.position());
        connections++;
      }
    }
    return harm / connections;
  }

  private void cutNode(int node) {
    for (Link link : readers.get(node)) {
      if (link.open()) {
        link.bundle().cut(link.position());
      }
    }
  }

  /** Also cuts the hidden neurons that have lost all their inputs. */
  Network finish() {
    for (int node = wiring.inputs(); node < wiring.inputs() + wiring.hiddenNeurons(); node++) {
      if (draft.neuron(node).weights.isEmpty()) {
        cutNode(node);
      }
    }
    bundles.forEach(Bundle::close);
    return draft.toNetwork();
  }
}
