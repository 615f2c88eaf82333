package dev.neurogrove.engine.training;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The wiring turned round: for each neuron, the sums that read it, from which it pulls its delta. Outputs, and neurons
 * that other weight functions push a delta to, also pull what is already in their own slot.
 */
final class Readers {

  /** Per neuron, where its entries begin. A neuron that has only its own slot to pull has none. */
  final int[] first;
  final int[] deltas;
  final float[] weights;
  /** Per neuron, whether the next one has the same readers. */
  final boolean[] twins;
  /** The hidden neurons whose delta slots must start at zero. */
  final int[] pushedTo;

  /** The entries that stand for connections, and those connections. */
  private final int[] entries;
  private final int[] connections;

  Readers(Network network, Slots slots) {
    Wiring wiring = network.wiring();
    int neurons = wiring.neurons();
    boolean[] live = wiring.liveNodes();
    int[] counts = new int[neurons];
    boolean[] seeded = new boolean[neurons];
    Arrays.fill(seeded, wiring.hiddenNeurons(), neurons, true);
    forEachLink(wiring, live, (reader, c, source) -> {
      if (network.weightFunctions()[reader].isSum()) {
        counts[source]++;
      } else {
        seeded[source] = true;
      }
    });
    pushedTo = IntStream.range(0, wiring.hiddenNeurons()).filter(neuron -> seeded[neuron]).toArray();
    first = new int[neurons + 1];
    for (int neuron = 0; neuron < neurons; neuron++) {
      first[neuron + 1] = first[neuron] + counts[neuron] + (seeded[neuron] && counts[neuron] > 0 ? 1 : 0);
    }
    deltas = new int[first[neurons]];
    weights = new float[deltas.length];
    for (int neuron = 0; neuron < neurons; neuron++) {
      Arrays.fill(deltas, first[neuron], first[neuron + 1], slots.delta(neuron));
    }
    Arrays.fill(weights, 1);
    int[] connectionOfEntry = new int[deltas.length];
    Arrays.fill(connectionOfEntry, -1);
    forEachLink(wiring, live, (reader, c, source) -> {
      if (network.weightFunctions()[reader].isSum()) {
        // Nearest reader last: its delta is the last to be ready, and the other terms need not wait for it.
        int entry = first[source] + --counts[source];
        deltas[entry] = slots.delta(reader);
        connectionOfEntry[entry] = c;
      }
    });
    twins = new boolean[neurons];
    for (int neuron = 0; neuron + 1 < neurons; neuron++) {
      twins[neuron] = Arrays.equals(deltas, first[neuron], first[neuron + 1], deltas, first[neuron + 1],
          first[neuron + 2]);
    }
    entries = IntStream.range(0, deltas.length).filter(entry -> connectionOfEntry[entry] >= 0).toArray();
    connections = Arrays.stream(entries).map(entry -> connectionOfEntry[entry]).toArray();
  }

  void update(float[] parameters, float[] factors) {
    for (int index = 0; index < entries.length; index++) {
      weights[entries[index]] = parameters[connections[index]] * factors[connections[index]];
    }
  }

  private interface Link {
    void visit(int reader, int connection, int source);
  }

  /** Visits the connections from one neuron to another on which an output depends. */
  private static void forEachLink(Wiring wiring, boolean[] live, Link link) {
    for (int reader = 0; reader < wiring.neurons(); reader++) {
      for (int c = wiring.firstConnection()[reader]; c < wiring.firstConnection()[reader + 1]; c++) {
        if (live[wiring.inputs() + reader] && wiring.sources()[c] >= wiring.inputs()) {
          link.visit(reader, c, wiring.sources()[c] - wiring.inputs());
        }
      }
    }
  }
}
