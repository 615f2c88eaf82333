package dev.neurogrove.engine.network;

import dev.neurogrove.engine.kernel.InstructionWeights;
import java.util.Arrays;

/**
 * Several networks of one wiring, one after another in flat arrays. Preparing them then takes a few long and simple
 * loops, which on a hundred rows matters as much as the arithmetic.
 *
 * @param functions per neuron, the {@link #code} of its two functions
 */
public record Cohort(Wiring wiring, float[] weights, float[] biases, float[] shapes, int[] functions) {

  public static Cohort withRoom(Wiring wiring, int networks) {
    int neurons = networks * wiring.neurons();
    return new Cohort(wiring, new float[networks * wiring.connections() + InstructionWeights.SLACK], new float[neurons],
        new float[neurons], new int[neurons]);
  }

  /** From the lowest bits up: a byte of {@link Argument} terms, and the functions' ordinals. */
  public static int code(WeightFunction weightFunction, NodeFunction nodeFunction) {
    return weightFunction.ordinal() << InstructionWeights.FORM_BIT | nodeFunction.ordinal() << Byte.SIZE
        | nodeFunction.argument();
  }

  static int weightOrdinal(int code) {
    return code >> InstructionWeights.FORM_BIT;
  }

  static int nodeOrdinal(int code) {
    return (code & (1 << InstructionWeights.FORM_BIT) - 1) >> Byte.SIZE;
  }

  static WeightFunction weightFunction(int code) {
    return WeightFunction.values()[weightOrdinal(code)];
  }

  static NodeFunction nodeFunction(int code) {
    return NodeFunction.values()[nodeOrdinal(code)];
  }

  public void set(int member, Network network) {
    int neurons = wiring.neurons();
    int connections = wiring.connections();
    System.arraycopy(network.parameters(), 0, weights, member * connections, connections);
    System.arraycopy(network.parameters(), connections, biases, member * neurons, neurons);
    System.arraycopy(network.shapes(), 0, shapes, member * neurons, neurons);
    for (int neuron = 0; neuron < neurons; neuron++) {
      functions[member * neurons + neuron] = code(network.weightFunctions()[neuron], network.nodeFunctions()[neuron]);
    }
  }

  /** The first member, whose outputs are not log-odds. */
  public Network first() {
    int neurons = wiring.neurons();
    float[] parameters = Arrays.copyOf(weights, wiring.connections() + neurons);
    System.arraycopy(biases, 0, parameters, wiring.connections(), neurons);
    WeightFunction[] weightFunctions = new WeightFunction[neurons];
    NodeFunction[] nodeFunctions = new NodeFunction[neurons];
    for (int neuron = 0; neuron < neurons; neuron++) {
      weightFunctions[neuron] = weightFunction(functions[neuron]);
      nodeFunctions[neuron] = nodeFunction(functions[neuron]);
    }
    return new Network(wiring, parameters, Arrays.copyOf(shapes, neurons), weightFunctions, nodeFunctions, false);
  }
}
