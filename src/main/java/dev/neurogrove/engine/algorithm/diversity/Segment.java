package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.network.Cohort;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.vectors.Loops;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The genes of some adjacent connection layers: their weights, biases, shape genes, weight function genes and node
 * function genes, in that order. Weights and biases lie as in a network's parameters, so decoding them is a copy.
 */
public final class Segment {

  private final float range;
  private final int firstWeight;
  private final int weights;
  private final int firstNeuron;
  private final int neurons;
  /** In A3 the first segment holds the function genes of the whole network. */
  private final boolean firstChooses;
  /** Per neuron, where its weight function gene lies, and how much further on its node function gene. */
  private final int[] choiceOfNeuron;
  private final int toNodeChoice;
  private final int[] layerOfGene;

  Segment(DiversityArm arm, Layers layers, int fromLayer, int toLayer) {
    range = arm.geneRange().floatValue();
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
    firstChooses = arm.architecture() == Architecture.A3 && fromLayer > 0;
    int firstChoice = firstChooses ? (int) layers.connectionsBefore(1) + 2 * layers.width(0) : weights + 2 * neurons;
    choiceOfNeuron = IntStream.range(0, neurons).map(neuron -> firstChoice + switch (arm.architecture()) {
      case A1 -> neuron;
      case A2 -> layerOfNeuron[neuron] - fromLayer;
      case A3 -> 0;
    }).toArray();
    toNodeChoice = firstChooses ? 1 : layerOfChoice.length;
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

  /** Copies each kind of gene to its place for one member of a cohort, given also the first segment's genes. */
  void spread(float[] genes, float[] firstGenes, Cohort cohort, float[] weightGenes, float[] nodeGenes, int member) {
    int first = member * cohort.wiring().neurons() + firstNeuron;
    System.arraycopy(genes, 0, cohort.weights(), member * cohort.wiring().connections() + firstWeight, weights);
    System.arraycopy(genes, weights, cohort.biases(), first, neurons);
    System.arraycopy(genes, weights + neurons, cohort.shapes(), first, neurons);
    float[] choices = firstChooses ? firstGenes : genes;
    if (toNodeChoice == neurons) {
      System.arraycopy(choices, choiceOfNeuron[0], weightGenes, first, neurons);
      System.arraycopy(choices, choiceOfNeuron[0] + neurons, nodeGenes, first, neurons);
      return;
    }
    for (int neuron = 0; neuron < neurons; neuron += Loops.one) {
      weightGenes[first + neuron] = choices[choiceOfNeuron[neuron]];
      nodeGenes[first + neuron] = choices[choiceOfNeuron[neuron] + toNodeChoice];
    }
  }

  /** Each layer's number, as often as the layer has things of some kind. */
  private static int[] layerOfEach(int fromLayer, int toLayer, IntUnaryOperator count) {
    return IntStream.range(fromLayer, toLayer)
        .flatMap(layer -> IntStream.generate(() -> layer).limit(count.applyAsInt(layer))).toArray();
  }
}
