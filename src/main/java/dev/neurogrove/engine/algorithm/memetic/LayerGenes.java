package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.editing.EditableNetwork;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.Collections;

/**
 * The genes of a fully connected, layered network.
 *
 * @param depth the number of hidden layers; 0 is a linear model
 * @param width the neurons in each of them
 * @param slope that of the first layer's neurons
 */
record LayerGenes(NodeFunction function, int depth, int width, float slope) {

  static final int MAX_DEPTH = 3;
  private static final int MIN_WIDTH = 2;
  static final int MAX_WIDTH = 256;

  /** The widest network of this depth that has no more than so many connections. */
  static LayerGenes fitting(double connections, NodeFunction function, int depth, float slope, MemeticRun run) {
    int width = MAX_WIDTH / 2;
    while (width > MIN_WIDTH && width * (run.budget().width() + (depth - 1.0) * width) > connections) {
      width -= 2;
    }
    return new LayerGenes(function, depth, width, slope);
  }

  LayerGenes withWidthTimes(double factor) {
    return new LayerGenes(function, depth, Math.clamp(2 * Math.round(width * factor / 2), MIN_WIDTH, MAX_WIDTH), slope);
  }

  LayerGenes withFunction(NodeFunction changed) {
    return new LayerGenes(changed, depth, width, slope);
  }

  LayerGenes withSlopeTimes(double factor) {
    return new LayerGenes(function, depth, width, EditableNetwork.slopeTimes(slope, factor));
  }

  /** Of about the same size. */
  LayerGenes withDepth(int changed, MemeticRun run) {
    double connections = width * (run.budget().width() + Math.max(0.0, depth - 1) * width);
    return fitting(connections, function, changed, slope, run);
  }

  Network build(MemeticRun run, RandomStream random) {
    Wiring wiring = new Layers(run.inputs(), Collections.nCopies(depth, width), run.outputs()).wiring();
    NodeFunction[] functions = new NodeFunction[wiring.neurons()];
    Arrays.fill(functions, NodeFunction.IDENTITY_PLUS_BIAS);
    Arrays.fill(functions, 0, wiring.hiddenNeurons(), function);
    Network plain = Network.ofInnerProducts(wiring, new float[wiring.connections() + wiring.neurons()], functions);
    float[] shapes = plain.shapes().clone();
    if (depth > 0 && run.uses(Ingredient.SLOPES)) {
      Arrays.fill(shapes, 0, width, EditableNetwork.shape(function, slope));
    }
    return withRandomWeights(
        new Network(wiring, plain.parameters(), shapes, plain.weightFunctions(), functions, run.classification()),
        random);
  }

  /** Hidden sums start with about the spread of their sources, and outputs with less. */
  static Network withRandomWeights(Network network, RandomStream random) {
    Wiring wiring = network.wiring();
    float[] parameters = new float[network.parameters().length];
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      boolean hidden = neuron < wiring.hiddenNeurons();
      float range = (float) Math.sqrt((hidden ? 2 : 0.5) / Math.max(1, wiring.fanIn(neuron)));
      for (int c = wiring.firstConnection()[neuron]; c < wiring.firstConnection()[neuron + 1]; c++) {
        parameters[c] = random.nextFloat(-range, range);
      }
      parameters[wiring.connections() + neuron] = hidden ? random.nextFloat(-0.7f, 0.7f) : 0;
    }
    return network.withParameters(parameters);
  }
}
