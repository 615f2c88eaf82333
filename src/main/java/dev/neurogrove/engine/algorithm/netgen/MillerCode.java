package dev.neurogrove.engine.algorithm.netgen;

import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Rprop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The Modified Miller Matrix code. A chromosome has three sections, from which a mode leaves out what it fixes:
 * RProp's first step, largest step and epochs; a marker and an activation index for each hidden neuron, and an
 * activation index for each output; and for each neuron one bit per node before it. Numbers are plain binary, with
 * the least significant bit first.
 */
final class MillerCode {

  private static final int STEP_BITS = 10;

  private final NetgenArm arm;
  private final Layers layers;
  private final Wiring standardNet;
  private final boolean classification;
  private final int hidden;
  private final int neurons;
  private final int epochBits;
  private final int markerBits;
  private final int activationBits;
  private final int firstNeuronBit;
  private final int firstConnectionBit;
  /**
   * Three bits have eight values for seven activations. What a spare value stands for is drawn for each neuron, so
   * that no activation is likelier for its place in the list.
   */
  private final int[] spareShifts;

  MillerCode(NetgenArm arm, TrainingData data, RandomStream random) {
    this.arm = arm;
    layers = Layers.of(data, arm.hiddenLayers());
    standardNet = layers.wiring();
    classification = data.classification();
    hidden = layers.hiddenNeurons();
    neurons = layers.neurons();
    epochBits = bitsFor(arm.maxEpochs());
    markerBits = arm.mode().evolvesStructure() ? 1 : 0;
    activationBits = arm.mode().evolvesActivations() ? bitsFor(arm.activations().size()) : 0;
    firstNeuronBit = 2 * STEP_BITS + epochBits;
    firstConnectionBit = neuronBit(classification ? neurons : hidden);
    spareShifts = IntStream.range(0, neurons).map(_ -> random.nextInt(arm.activations().size())).toArray();
  }

  int length() {
    return arm.mode().evolvesStructure() ? rowBit(neurons) : firstConnectionBit;
  }

  /** Markers and connections are on with the arm's initial density, and every other bit with an even chance. */
  BitSet random(RandomStream random) {
    BitSet bits = new BitSet(length());
    for (int bit = 0; bit < length(); bit++) {
      bits.set(bit, random.chance(bit < firstConnectionBit ? 0.5 : arm.initialDensity()));
    }
    for (int neuron = 0; neuron < hidden * markerBits; neuron++) {
      bits.set(neuronBit(neuron), random.chance(arm.initialDensity()));
    }
    return bits;
  }

  Phenotype decode(BitSet bits) {
    float maxStep = step(number(bits, STEP_BITS, STEP_BITS), arm.maxStepLimit());
    float initialStep = Math.min(step(number(bits, 0, STEP_BITS), arm.initialStepLimit()), maxStep);
    int epochs = 1 + (int) (((long) number(bits, 2 * STEP_BITS, epochBits) * arm.maxEpochs()) >> epochBits);

    int[] present = new int[neurons];
    List<NodeFunction> activations = new ArrayList<>();
    for (int neuron = 0; neuron < neurons; neuron++) {
      if (neuron >= hidden || markerBits == 0 || bits.get(neuronBit(neuron))) {
        present[activations.size()] = neuron;
        activations.add(activation(bits, neuron));
      }
    }
    Wiring wiring = markerBits == 0 ? standardNet : wiring(bits, Arrays.copyOf(present, activations.size()));
    return new Phenotype(wiring, activations.toArray(NodeFunction[]::new), new Rprop(initialStep, maxStep), epochs);
  }

  private NodeFunction activation(BitSet bits, int neuron) {
    if (neuron >= hidden && !classification) {
      return NodeFunction.IDENTITY;
    }
    if (!arm.mode().evolvesActivations()) {
      return NodeFunction.LOGISTIC;
    }
    int index = number(bits, neuronBit(neuron) + (neuron < hidden ? markerBits : 0), activationBits);
    int listed = arm.activations().size();
    return arm.activations().get(index < listed ? index : (index + spareShifts[neuron]) % listed);
  }

  /** The graph among the neurons that are present, which close ranks. */
  private Wiring wiring(BitSet bits, int[] present) {
    int inputs = layers.inputs();
    int[][] sources = new int[present.length][];
    int[] found = new int[inputs + present.length];
    for (int place = 0; place < present.length; place++) {
      int row = rowBit(present[place]);
      int count = 0;
      for (int node = 0; node < inputs + place; node++) {
        if (bits.get(row + (node < inputs ? node : inputs + present[node - inputs]))) {
          found[count++] = node;
        }
      }
      sources[place] = Arrays.copyOf(found, count);
    }
    return Wiring.of(inputs, layers.outputs(), sources);
  }

  private int neuronBit(int neuron) {
    return firstNeuronBit + Math.min(neuron, hidden) * markerBits + neuron * activationBits;
  }

  private int rowBit(int neuron) {
    return firstConnectionBit + neuron * layers.inputs() + neuron * (neuron - 1) / 2;
  }

  private static float step(int number, double limit) {
    return (float) (limit * (number + 1) / (1 << STEP_BITS));
  }

  private static int number(BitSet bits, int first, int count) {
    int number = 0;
    for (int bit = 0; bit < count; bit++) {
      number |= bits.get(first + bit) ? 1 << bit : 0;
    }
    return number;
  }

  private static int bitsFor(int values) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(values - 1);
  }
}
