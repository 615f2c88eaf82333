package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.random.RandomStream;
import java.util.stream.IntStream;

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

  private final int firstWeight;
  private final int weights;
  private final int firstNeuron;
  private final int neurons;
  /** Choice {@code i} of functions holds for the neurons from entry {@code i} up to entry {@code i + 1}. */
  private final int[] choiceBounds;
  private final int[] layerOfGene;

  Segment(DiversityArm arm, Layers layers, int fromLayer, int toLayer) {
    range = arm.geneRange().floatValue();
    weightFunctions = arm.weightFunctions().toArray(WeightFunction[]::new);
    nodeFunctions = arm.nodeFunctions().stream().map(DiverseNodeFunction::function).toArray(NodeFunction[]::new);
    firstWeight = (int) layers.connectionsBefore(fromLayer);
    weights = (int) layers.connectionsBefore(toLayer) - firstWeight;
    firstNeuron = layers.neuronsBefore(fromLayer);
    neurons = layers.neuronsBefore(toLayer) - firstNeuron;
    choiceBounds = switch (arm.architecture()) {
      case A1 -> IntStream.rangeClosed(firstNeuron, firstNeuron + neurons).toArray();
      case A2 -> IntStream.rangeClosed(fromLayer, toLayer).map(layers::neuronsBefore).toArray();
      case A3 -> fromLayer == 0 ? new int[]{0, layers.neurons()} : new int[]{0};
    };

    int choices = choiceBounds.length - 1;
    layerOfGene = new int[weights + 2 * neurons + 2 * choices];
    int weight = 0;
    int neuron = 0;
    int choice = 0;
    for (int layer = fromLayer; layer < toLayer; layer++) {
      for (int left = layers.fanIn(layer) * layers.width(layer); left > 0; left--) {
        layerOfGene[weight++] = layer;
      }
      for (int left = layers.width(layer); left > 0; left--, neuron++) {
        layerOfGene[weights + neuron] = layer;
        layerOfGene[weights + neurons + neuron] = layer;
      }
      for (; choice < choices && choiceBounds[choice] < firstNeuron + neuron; choice++) {
        layerOfGene[weights + 2 * neurons + choice] = layer;
        layerOfGene[weights + 2 * neurons + choices + choice] = layer;
      }
    }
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
  void decode(float[] genes, float[] parameters, float[] shapes, WeightFunction[] weightFunctionOf,
      NodeFunction[] nodeFunctionOf) {
    System.arraycopy(genes, 0, parameters, firstWeight, weights);
    System.arraycopy(genes, weights, parameters, parameters.length - shapes.length + firstNeuron, neurons);
    for (int neuron = 0; neuron < neurons; neuron++) {
      shapes[firstNeuron + neuron] = Math.abs(genes[weights + neurons + neuron]) + LEAST_SHAPE;
    }
    int choices = choiceBounds.length - 1;
    int firstChoice = weights + 2 * neurons;
    float perUnit = 0.5f / range;
    for (int choice = 0; choice < choices; choice++) {
      WeightFunction weightFunction = weightFunctions[part(genes[firstChoice + choice], perUnit,
          weightFunctions.length)];
      NodeFunction nodeFunction = nodeFunctions[part(genes[firstChoice + choices + choice], perUnit,
          nodeFunctions.length)];
      for (int neuron = choiceBounds[choice]; neuron < choiceBounds[choice + 1]; neuron++) {
        weightFunctionOf[neuron] = weightFunction;
        nodeFunctionOf[neuron] = nodeFunction;
      }
    }
  }

  /** In which of the range's equal parts a gene lies. */
  private int part(float gene, float perUnit, int parts) {
    return Math.min((int) ((gene + range) * (perUnit * parts)), parts - 1);
  }
}
