package dev.neurogrove.engine.editing;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Activations;
import dev.neurogrove.engine.vectors.Columns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Adds connections or neurons, in a way that at first leaves the network's outputs almost as they were. */
public final class Growth {

  private static final int CANDIDATES_PER_CONNECTION = 12;
  private static final int MAX_NEW_FAN = 12;
  private static final float FIRST_WEIGHT = 0.02f;

  private record Candidate(int source, int reader, double promise) {}

  private final Wiring wiring;
  private final EditableNetwork edited;
  private final Activations activations;
  private final RandomStream random;
  private final int firstOutput;
  private final double[] means;
  private final double[] variances;

  public Growth(Network network, Activations activations, RandomStream random) {
    wiring = network.wiring();
    edited = new EditableNetwork(network);
    this.activations = activations;
    this.random = random;
    firstOutput = wiring.inputs() + wiring.hiddenNeurons();
    means = IntStream.range(0, firstOutput).mapToDouble(activations::mean).toArray();
    variances = IntStream.range(0, firstOutput).mapToDouble(node -> activations.variance(node) + 1e-3).toArray();
  }

  /** Of many missing connections, adds those whose source goes most closely with their reader's deltas. */
  public Network addConnections(int count) {
    float[] ones = new float[activations.deltas()[0].length];
    Arrays.fill(ones, 1);
    List<Candidate> candidates = new ArrayList<>();
    for (int tries = 100 + CANDIDATES_PER_CONNECTION * count; tries > 0 && firstOutput > 0; tries--) {
      int reader = wiring.inputs() + random.nextInt(wiring.neurons());
      int source = random.nextInt(Math.min(reader, firstOutput));
      if (!edited.neuron(reader).weights.containsKey(source)) {
        float[] deltas = activations.deltas()[reader - wiring.inputs()];
        double slope = Columns.dot(deltas, activations.values()[source]) - means[source] * Columns.dot(deltas, ones);
        candidates.add(new Candidate(source, reader,
            slope * slope / variances[source] / (Columns.dot(deltas, deltas) + Float.MIN_NORMAL)));
      }
    }
    candidates.stream().distinct().sorted(Comparator.comparingDouble(candidate -> -candidate.promise())).limit(count)
        .forEach(chosen -> edited.neuron(chosen.reader()).weights.put(chosen.source(), 0f));
    return edited.toNetwork();
  }

  /** Each new neuron stands at a random place in the order: it reads nodes before it, and feeds nodes after it. */
  public Network addNeurons(int count, Function<RandomStream, NodeFunction> randomFunction) {
    for (int left = count; left > 0 && firstOutput > 0; left--) {
      int place = wiring.inputs() + random.nextInt(wiring.hiddenNeurons() + 1);
      boolean hasNeighbour = place < firstOutput;
      NodeFunction function = hasNeighbour && random.chance(0.5)
          ? edited.neuron(place).function
          : randomFunction.apply(random);
      EditableNetwork.Neuron neuron =
          new EditableNetwork.Neuron(function, hasNeighbour ? edited.neuron(place).slope : 1, 0);
      connectSources(neuron, place);
      int node = edited.add(neuron);
      for (int readers = 1 + random.nextInt(Math.min(MAX_NEW_FAN, 1 + wiring.outputs())); readers > 0; readers--) {
        int after = random.chance(0.5) ? place : firstOutput;
        edited.neuron(after + random.nextInt(wiring.nodes() - after)).weights.put(node,
            random.nextFloat(-FIRST_WEIGHT, FIRST_WEIGHT));
      }
    }
    return edited.toNetwork();
  }

  /** Prefers the nodes that are much read already, and centres the neuron on a random row. */
  private void connectSources(EditableNetwork.Neuron neuron, int place) {
    int fanIn = 2 + random.nextInt(MAX_NEW_FAN - 1);
    for (int left = fanIn; left > 0; left--) {
      int popular = wiring.connections() == 0 ? place : wiring.sources()[random.nextInt(wiring.connections())];
      neuron.weights.put(popular < place ? popular : random.nextInt(place), 0f);
    }
    int row = random.nextInt(activations.rows());
    for (Map.Entry<Integer, Float> connection : neuron.weights.entrySet()) {
      int source = connection.getKey();
      double spread = Math.sqrt(Math.max(0.1, variances[source]) * neuron.weights.size());
      connection.setValue((float) (random.nextGaussian() / spread));
      neuron.bias -= connection.getValue() * activations.values()[source][row];
    }
  }
}
