package dev.neurogrove.engine.training;

import dev.neurogrove.engine.kernel.Instructions;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.kernel.WeightedSum;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Stages;
import dev.neurogrove.engine.network.Wiring;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The wiring turned round: for each neuron, the sums that read it, from which it pulls its delta. Outputs, and neurons
 * that other weight functions push a delta to, first pull what is already in their own slot.
 */
final class Readers {

  /** The hidden neurons whose delta slots must start at zero. */
  final int[] pushedTo;

  private final StageLists lists;
  /** The connections that deltas are pulled through, and their weights in the instructions. */
  private final int[] connections;
  private final Instructions.Numbers weights;

  Readers(Network network, Stages stages, Slots slots) {
    Wiring wiring = network.wiring();
    int neurons = wiring.neurons();
    boolean[] live = wiring.liveNodes();
    int[] counts = new int[neurons];
    boolean[] seeded = new boolean[neurons];
    Arrays.fill(seeded, wiring.hiddenNeurons(), neurons, true);
    int[] readerOf = new int[wiring.connections()];
    connections = new int[countLinks(network, live, readerOf, counts, seeded)];
    int[] places = new int[connections.length];
    pushedTo = IntStream.range(0, wiring.hiddenNeurons()).filter(neuron -> seeded[neuron]).toArray();

    int[][] deltas = new int[neurons][];
    for (int neuron = 0; neuron < neurons; neuron++) {
      deltas[neuron] = new int[counts[neuron] + (seeded[neuron] && counts[neuron] > 0 ? 1 : 0)];
      Arrays.fill(deltas[neuron], slots.delta(neuron));
    }
    int link = 0;
    for (int c = 0; c < readerOf.length; c++) {
      if (readerOf[c] >= 0) {
        // Nearest reader last: its delta is the last to be ready, and the other terms need not wait for it.
        int source = wiring.sources()[c] - wiring.inputs();
        int position = --counts[source] + (seeded[source] ? 1 : 0);
        deltas[source][position] = slots.delta(readerOf[c]);
        connections[link] = c;
        places[link++] = position;
      }
    }

    Instructions instructions = new Instructions(neurons, connections.length + neurons);
    int[] names = new int[neurons];
    for (int neuron = 0; neuron < neurons; neuron++) {
      names[neuron] = instructions.add(slots.delta(neuron), deltas[neuron], 0, deltas[neuron].length);
      instructions.numbersAt(Instructions.weightPlace(names[neuron], 0)).set(0, 1);
    }
    for (link = 0; link < places.length; link++) {
      places[link] =
          Instructions.weightPlace(names[wiring.sources()[connections[link]] - wiring.inputs()], places[link]);
    }
    weights = instructions.numbersAt(places);
    lists = StageLists.of(instructions, names, stages, neuron -> deltas[neuron].length > 0,
        neuron -> Arrays.equals(deltas[neuron], deltas[neuron + 1]));
  }

  /** Notes the reader of each connection by which a live sum reads a neuron, and -1 for the other connections. */
  private static int countLinks(Network network, boolean[] live, int[] readerOf, int[] counts, boolean[] seeded) {
    Wiring wiring = network.wiring();
    Arrays.fill(readerOf, -1);
    int links = 0;
    for (int reader = 0; reader < wiring.neurons(); reader++) {
      for (int c = wiring.firstConnection()[reader]; c < wiring.firstConnection()[reader + 1]; c++) {
        int source = wiring.sources()[c] - wiring.inputs();
        if (source < 0 || !live[wiring.inputs() + reader]) {
          continue;
        }
        if (network.weightFunctions()[reader].isSum()) {
          readerOf[c] = reader;
          counts[source]++;
          links++;
        } else {
          seeded[source] = true;
        }
      }
    }
    return links;
  }

  void update(float[] parameters, float[] factors) {
    for (int link = 0; link < connections.length; link++) {
      weights.set(link, parameters[connections[link]] * factors[connections[link]]);
    }
  }

  void pull(Tile tile, int stage) {
    if (lists.pairs()[stage] != Instructions.NONE) {
      WeightedSum.eachPair(tile, lists.instructions(), lists.pairs()[stage]);
    }
    if (lists.singles()[stage] != Instructions.NONE) {
      WeightedSum.each(tile, lists.instructions(), lists.singles()[stage]);
    }
  }
}
