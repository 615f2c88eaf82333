package dev.neurogrove.engine.algorithm.common;

import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.evolution.Arm.Objection;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.network.Wiring;
import java.util.List;
import java.util.Locale;

/** The sizes of a fully connected, layered network. Connection layer 0 leads into the first hidden layer. */
public record Layers(int inputs, List<Integer> hidden, int outputs) {

  public static Layers of(ProblemShape shape, List<Integer> hidden) {
    return new Layers(shape.inputs(), hidden, shape.outputs());
  }

  public static Layers of(Problem problem, List<Integer> hidden) {
    return new Layers(problem.inputs(), hidden, problem.outputs());
  }

  public static Layers of(TrainingData data, List<Integer> hidden) {
    return new Layers(data.inputs(), hidden, data.outputs());
  }

  /** Refuses a network so large that its arrays could not be indexed or held. */
  public static List<Objection> objectionsToSize(long connections) {
    if (connections <= Settings.MAX_CONNECTIONS) {
      return List.of();
    }
    return List.of(new Objection("hiddenLayers", String.format(Locale.ROOT,
        "would give a network of up to %,d connections, and the limit is %,d", connections, Settings.MAX_CONNECTIONS)));
  }

  /** The number of connection layers. */
  public int depth() {
    return hidden.size() + 1;
  }

  public int fanIn(int layer) {
    return layer == 0 ? inputs : hidden.get(layer - 1);
  }

  public int width(int layer) {
    return layer == hidden.size() ? outputs : hidden.get(layer);
  }

  public int hiddenNeurons() {
    return neuronsBefore(hidden.size());
  }

  public int neurons() {
    return hiddenNeurons() + outputs;
  }

  public int neuronsBefore(int end) {
    int neurons = 0;
    for (int layer = 0; layer < end; layer++) {
      neurons += width(layer);
    }
    return neurons;
  }

  public long connections() {
    return connectionsBefore(depth());
  }

  public long connectionsBefore(int end) {
    long connections = 0;
    for (int layer = 0; layer < end; layer++) {
      connections += (long) fanIn(layer) * width(layer);
    }
    return connections;
  }

  public Wiring wiring() {
    int[] widths = new int[depth() + 1];
    widths[0] = inputs;
    for (int layer = 0; layer < depth(); layer++) {
      widths[layer + 1] = width(layer);
    }
    return Wiring.layered(widths);
  }
}
