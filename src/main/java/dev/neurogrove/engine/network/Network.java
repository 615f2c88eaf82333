package dev.neurogrove.engine.network;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The one network that every algorithm produces. Its arrays never change once they are here, so networks may share
 * them, and networks that share a {@link Wiring} share the work of laying it out for the kernels.
 *
 * @param wiring the graph
 * @param parameters one weight per connection, then one bias per neuron
 * @param shapes each neuron's shape parameter c
 * @param weightFunctions one per neuron
 * @param nodeFunctions one per neuron
 * @param logits whether class outputs are log-odds, which softmax (or the logistic, for a single output) turns into
 *     probabilities
 */
public record Network(Wiring wiring, float[] parameters, float[] shapes, WeightFunction[] weightFunctions,
    NodeFunction[] nodeFunctions, boolean logits) {

  public Network {
    int neurons = wiring.neurons();
    if (parameters.length != wiring.connections() + neurons || shapes.length != neurons
        || weightFunctions.length != neurons || nodeFunctions.length != neurons) {
      throw new IllegalArgumentException("the network's arrays do not fit its wiring");
    }
  }

  /** A network of inner products whose shape parameters are all 1. */
  public static Network ofInnerProducts(Wiring wiring, float[] parameters, NodeFunction[] nodeFunctions) {
    float[] shapes = new float[wiring.neurons()];
    Arrays.fill(shapes, 1);
    WeightFunction[] weightFunctions = new WeightFunction[wiring.neurons()];
    Arrays.fill(weightFunctions, WeightFunction.INNER_PRODUCT);
    return new Network(wiring, parameters, shapes, weightFunctions, nodeFunctions, false);
  }

  public Network withParameters(float[] changed) {
    return new Network(wiring, changed, shapes, weightFunctions, nodeFunctions, logits);
  }

  public Network withLogits(boolean changed) {
    return new Network(wiring, parameters, shapes, weightFunctions, nodeFunctions, changed);
  }

  public int[] neuronsThatMultiplyByBias() {
    return IntStream.range(0, nodeFunctions.length).filter(neuron -> nodeFunctions[neuron].multipliesByBias())
        .toArray();
  }

  public float weight(int connection) {
    return parameters[connection];
  }

  public float bias(int neuron) {
    return parameters[wiring.connections() + neuron];
  }
}
