package dev.neurogrove.models;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded networks of any shape, including ones that evolution would rarely reach. */
final class Networks {

  private Networks() {}

  /** Wired by chance, so that some neurons read nothing, some feed nothing and outputs feed outputs. */
  static Wiring cascade(int inputs, int hidden, int outputs, double density, Random random) {
    return Wiring.of(inputs, outputs, IntStream.range(0, hidden + outputs)
        .mapToObj(neuron -> IntStream.range(0, inputs + neuron).filter(_ -> random.nextDouble() < density).toArray())
        .toArray(int[][]::new));
  }

  static Network mixed(Wiring wiring, boolean logits, Random random) {
    return of(wiring, WeightFunction.values(), NodeFunction.values(), logits, random);
  }

  /** Each neuron draws its functions from the given ones. */
  static Network of(Wiring wiring, WeightFunction[] weightFunctions, NodeFunction[] nodeFunctions, boolean logits,
      Random random) {
    float[] parameters = new float[wiring.connections() + wiring.neurons()];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = (float) random.nextGaussian(0, 0.6);
    }
    float[] shapes = new float[wiring.neurons()];
    for (int i = 0; i < shapes.length; i++) {
      shapes[i] = random.nextFloat(0.1f, 2.1f);
    }
    return new Network(wiring, parameters, shapes,
        random.ints(shapes.length, 0, weightFunctions.length).mapToObj(i -> weightFunctions[i])
            .toArray(WeightFunction[]::new),
        random.ints(shapes.length, 0, nodeFunctions.length).mapToObj(i -> nodeFunctions[i])
            .toArray(NodeFunction[]::new),
        logits);
  }
}
