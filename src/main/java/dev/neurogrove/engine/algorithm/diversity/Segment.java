package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.kernel.Loops;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The genes of some adjacent connection layers: their weights, biases, shape genes, weight function genes and node
 * function genes, in that order. Weights and biases lie as in a network's parameters, so decoding them is a copy.
 */
public final class Segment {

  /** Keeps the shape parameter clear of 0, where a Gaussian would have no width. */
  private static final float LEAST_SHAPE = 0.1f;

  private final float range;
  private final WeightFunction[] weightFunctions;
  private final NodeFunction[] nodeFunctions;
  private final float weightPartsPerUnit;
  private final float nodePartsPerUnit;

  private final int firstWeight;
  private final int weights;
  private final int firstNeuron;
  private final int neurons;
  /** How many pairs of function genes there are. */
  private final int choices;
  /** From the first neuron on. In A3 the first segment chooses for the whole network, and the others for none. */
  private final int[] choiceOfNeuron;
  private final int[] layerOfGene;

  Segment(DiversityArm arm, Layers layers, int fromLayer, int toLayer) {
    range = arm.geneRange().floatValue();
    weightFunctions = withLastTwice(arm.weightFunctions().toArray(WeightFunction[]::new));
    nodeFunctions = withLastTwice(
        arm.nodeFunctions().stream().map(DiverseNodeFunction::function).toArray(NodeFunction[]::new));
    weightPartsPerUnit = arm.weightFunctions().size() / (2 * range);
    nodePartsPerUnit = arm.nodeFunctions().size() / (2 * range);
    firstWeight = (int) layers.connectionsBefore(fromLayer);
    weights = (int) layers.connectionsBefore(toLayer) - firstWeight;
    firstNeuron = layers.neuronsBefore(fromLayer);
    neurons = layers.neuronsBefore(toLayer) - firstNeuron;

    int[] layerOfWeight = layerOfEach(fromLayer, toLayer, layer -> layers.fanIn(layer) * layers.width(layer));
    int[] layerOfNeuron = layerOfEach(fromLayer, toLayer, layers::width);
    int[] layerOfChoice = layerOfEach(fromLayer, toLayer, layer -> switch (arm.architecture()) {
      case A1 -> layers.width(layer);
      case A2 -> 1;
      case A3 -> layer == 0 ? 1 : 0;
    });
    choices = layerOfChoice.length;
    choiceOfNeuron = switch (arm.architecture()) {
      case A1 -> IntStream.range(0, neurons).toArray();
      case A2 -> Arrays.stream(layerOfNeuron).map(layer -> layer - fromLayer).toArray();
      case A3 -> new int[choices * layers.neurons()];
    };
    layerOfGene = Stream.of(layerOfWeight, layerOfNeuron, layerOfNeuron, layerOfChoice, layerOfChoice)
        .flatMapToInt(Arrays::stream).toArray();
  }

  int length() {
    return layerOfGene.length;
  }

  float range() {
    return range;
  }

  int layerOf(int gene) {
    return layerOfGene[gene];
  }

  float[] random(RandomStream random) {
    float[] genes = new float[length()];
    for (int gene = 0; gene < genes.length; gene++) {
      genes[gene] = random.nextFloat(-range, range);
    }
    return genes;
  }

  /** Writes this segment's share of a network's arrays. */
  void decode(float[] genes, Network network) {
    float[] parameters = network.parameters();
    float[] shapes = network.shapes();
    System.arraycopy(genes, 0, parameters, firstWeight, weights);
    System.arraycopy(genes, weights, parameters, parameters.length - shapes.length + firstNeuron, neurons);
    for (int neuron = 0; neuron < neurons; neuron += Loops.one) {
      shapes[firstNeuron + neuron] = Math.abs(genes[weights + neurons + neuron]) + LEAST_SHAPE;
    }
    WeightFunction[] weightFunctionOf = network.weightFunctions();
    NodeFunction[] nodeFunctionOf = network.nodeFunctions();
    for (int neuron = 0; neuron < choiceOfNeuron.length; neuron += Loops.one) {
      int gene = weights + 2 * neurons + choiceOfNeuron[neuron];
      weightFunctionOf[firstNeuron + neuron] = weightFunctions[(int) ((genes[gene] + range) * weightPartsPerUnit)];
      nodeFunctionOf[firstNeuron + neuron] = nodeFunctions[(int) ((genes[gene + choices] + range) * nodePartsPerUnit)];
    }
  }

  /** Each layer's number, as often as the layer has things of some kind. */
  private static int[] layerOfEach(int fromLayer, int toLayer, IntUnaryOperator count) {
    return IntStream.range(fromLayer, toLayer)
        .flatMap(layer -> IntStream.generate(() -> layer).limit(count.applyAsInt(layer))).toArray();
  }

  /** The top of the range lies just past the last part, so the last function stands there too. */
  private static <T> T[] withLastTwice(T[] functions) {
    T[] table = Arrays.copyOf(functions, functions.length + 1);
    table[functions.length] = functions[functions.length - 1];
    return table;
  }
}
