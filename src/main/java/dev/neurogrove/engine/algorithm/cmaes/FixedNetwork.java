package dev.neurogrove.engine.algorithm.cmaes;

import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The network whose weights, and then biases if it has any, are a point of the search. */
final class FixedNetwork {
  private final Network blank;
  private final int dimensions;

  FixedNetwork(CmaesArm arm, Problem problem) {
    Layers layers = arm.layers(problem.inputs(), problem.outputs());
    Wiring wiring = requireNonNullElse(arm.recurrent(), problem.is(Problem.Trait.PARTIALLY_OBSERVED))
        ? recurrent(layers)
        : layers.wiring();
    boolean steers = problem.is(Problem.Trait.SEQUENTIAL) && problem.outputs() == 1;
    NodeFunction[] functions = new NodeFunction[wiring.neurons()];
    Arrays.fill(functions,
        requireNonNullElse(arm.outputActivation(), steers ? NodeFunction.TANH : NodeFunction.IDENTITY_PLUS_BIAS));
    Arrays.fill(functions, 0, wiring.hiddenNeurons(), arm.activation());
    blank = Network.ofInnerProducts(wiring, new float[wiring.connections() + wiring.neurons()], functions);
    boolean biases = requireNonNullElse(arm.biases(), !problem.is(Problem.Trait.SYMMETRIC));
    dimensions = wiring.connections() + (biases ? wiring.neurons() : 0);
  }

  static long delayedConnections(Layers layers) {
    return IntStream.range(0, recurrentLayers(layers))
        .mapToLong(layer -> (long) layers.width(layer) * layers.width(layer))
        .sum();
  }

  int dimensions() {
    return dimensions;
  }

  Network at(double[] point) {
    float[] parameters = new float[blank.parameters().length];
    for (int i = 0; i < point.length; i++) {
      parameters[i] = (float) point[i];
    }
    return blank.withParameters(parameters);
  }

  private static int recurrentLayers(Layers layers) {
    return Math.max(1, layers.hidden().size());
  }

  private static Wiring recurrent(Layers layers) {
    Wiring forward = layers.wiring();
    int[][] sources = new int[forward.neurons()][];
    for (int layer = 0, first = 0; layer < layers.depth(); first += layers.width(layer++)) {
      int own = forward.delayed(layers.inputs() + first);
      int[] read = IntStream.concat(Arrays.stream(forward.sourcesOf(first)),
          IntStream.range(own, own + (layer < recurrentLayers(layers) ? layers.width(layer) : 0))).toArray();
      Arrays.fill(sources, first, first + layers.width(layer), read);
    }
    return Wiring.of(layers.inputs(), layers.outputs(), sources);
  }
}
