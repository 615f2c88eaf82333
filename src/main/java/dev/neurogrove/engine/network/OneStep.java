package dev.neurogrove.engine.network;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.Tile;
import java.util.Arrays;
import java.util.function.Function;

/**
 * One step of a network with memory, as a feed-forward network. What delayed connections read becomes further inputs,
 * after the network's own. For a network without memory it is that network.
 *
 * @param network the same neurons, weights and outputs, with no delayed connection
 * @param remembered for each further input, the node of {@code network} whose value it takes for the next step; all
 *     take theirs at once, and are 0 at the first step
 * @param live for each node of {@code network}, whether an output depends on it, at once or in a later step
 */
public record OneStep(Network network, int[] remembered, boolean[] live) {

  public static OneStep of(Network network) {
    Wiring wiring = network.wiring();
    int inputs = wiring.inputs();
    int[] read = Arrays.stream(wiring.sources()).filter(wiring::isDelayed).map(wiring::nodeOf).distinct().sorted()
        .toArray();
    int[] sources = Arrays.stream(wiring.sources()).map(source -> wiring.isDelayed(source)
        ? inputs + Arrays.binarySearch(read, wiring.nodeOf(source))
        : source < inputs ? source : source + read.length).toArray();
    Wiring widened = new Wiring(inputs + read.length, wiring.outputs(), wiring.firstConnection(), sources);
    boolean[] liveBefore = wiring.liveNodes();
    boolean[] live = Arrays.copyOf(liveBefore, widened.nodes());
    System.arraycopy(liveBefore, inputs, live, widened.inputs(), wiring.neurons());
    for (int i = 0; i < read.length; i++) {
      live[inputs + i] = liveBefore[read[i]];
    }
    return new OneStep(rewired(network, widened),
        Arrays.stream(read).map(node -> node < inputs ? node : node + read.length).toArray(), live);
  }

  /** Begins an episode. Each call takes its next steps as rows, and gives their outputs as {@code [output][row]}. */
  Function<Patterns, float[][]> episode() {
    float[][] values = new float[network.wiring().nodes()][1];
    return steps -> outputsInTurn(steps, values);
  }

  private float[][] outputsInTurn(Patterns steps, float[][] values) {
    Wiring wiring = network.wiring();
    // A pass skips neurons that feed no output in this step, so all count as outputs here.
    ForwardPass pass = ForwardPass.of(
        rewired(network, new Wiring(wiring.inputs(), wiring.neurons(), wiring.firstConnection(), wiring.sources())), 0);
    Tile tile = Tile.ofThread(pass.slots(), 0);
    tile.setRows(1);
    int observed = steps.inputs().length;
    wiring.requireInputs(observed + remembered.length);
    float[][] inputs = new float[wiring.inputs()][1];
    float[][] outputs = new float[wiring.outputs()][steps.rows()];
    for (int row = 0; row < steps.rows(); row++) {
      for (int input = 0; input < inputs.length; input++) {
        inputs[input][0] = input < observed ? steps.inputs()[input][row] : values[remembered[input - observed]][0];
      }
      tile.load(0, inputs, 0);
      pass.run(tile);
      tile.store(0, values, 0);
      for (int output = 0; output < outputs.length; output++) {
        outputs[output][row] = values[values.length - outputs.length + output][0];
      }
    }
    return outputs;
  }

  private static Network rewired(Network network, Wiring wiring) {
    return new Network(wiring, network.parameters(), network.shapes(), network.weightFunctions(),
        network.nodeFunctions(), network.logits());
  }
}
