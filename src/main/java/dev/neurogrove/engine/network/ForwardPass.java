package dev.neurogrove.engine.network;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.Curve;
import dev.neurogrove.engine.kernel.Loops;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.kernel.WeightedSum;

/** Runs a network on a tile in which slot n holds node n. */
public final class ForwardPass {

  private ForwardPass() {}

  /** The network's outputs as {@code [output][row]}. The patterns need no targets. */
  public static float[][] outputs(Network network, Patterns patterns) {
    Wiring wiring = network.wiring();
    wiring.requireInputs(patterns.inputs().length);
    Stages stages = Stages.of(wiring);
    float[][] outputs = new float[wiring.outputs()][patterns.rows()];
    Tile tile = Tile.ofThread(wiring.nodes(), 0);
    for (int row = 0; row < patterns.rows(); row += Tile.MAX_ROWS) {
      tile.setRows(Math.min(Tile.MAX_ROWS, patterns.rows() - row));
      tile.load(0, patterns.inputs(), row);
      run(tile, network, network.parameters(), stages, 0);
      tile.store(wiring.nodes() - wiring.outputs(), outputs, row);
    }
    return outputs;
  }

  /**
   * Fills the neurons' slots from the inputs' slots.
   *
   * @param parameters used in place of the network's own, so that a trainer can change them in place
   * @param argumentOffset where a curve's derivative needs its argument, that is kept so many slots after the value;
   *     0 keeps none
   */
  public static void run(Tile tile, Network network, float[] parameters, Stages stages, int argumentOffset) {
    int[] bounds = stages.bounds();
    int one = Loops.one;
    for (int stage = 0; stage < bounds.length; stage += 2 * one) {
      combine(tile, network, parameters, stages, bounds[stage], bounds[stage + 1], argumentOffset);
      activate(tile, network, bounds[stage], bounds[stage + 1], argumentOffset);
    }
  }

  private static void combine(Tile tile, Network network, float[] parameters, Stages stages, int first, int end,
      int argumentOffset) {
    Wiring wiring = network.wiring();
    int[] sources = wiring.sources();
    for (int neuron = first; neuron < end; neuron += Loops.one) {
      NodeFunction function = network.nodeFunctions()[neuron];
      float bias = parameters[sources.length + neuron];
      float shape = network.shapes()[neuron];
      float scale = function.scale(bias, shape);
      float shift = function.shift(bias, shape);
      int slot = function.curve().argumentSlot(wiring.inputs() + neuron, argumentOffset);
      int from = wiring.firstConnection()[neuron];
      int to = wiring.firstConnection()[neuron + 1];
      if (stages.pairsAt(neuron, network.weightFunctions())) {
        neuron++;
        function = network.nodeFunctions()[neuron];
        bias = parameters[sources.length + neuron];
        shape = network.shapes()[neuron];
        WeightedSum.intoPair(tile, slot, function.curve().argumentSlot(wiring.inputs() + neuron, argumentOffset),
            sources, parameters, from, to, scale, shift, function.scale(bias, shape), function.shift(bias, shape));
      } else {
        network.weightFunctions()[neuron].combine(tile, slot, sources, parameters, from, to, scale, shift);
      }
    }
  }

  private static void activate(Tile tile, Network network, int first, int end, int argumentOffset) {
    NodeFunction[] functions = network.nodeFunctions();
    int neuron = first;
    while (neuron < end) {
      Curve curve = functions[neuron].curve();
      int count = sameCurve(functions, neuron, end);
      int slot = network.wiring().inputs() + neuron;
      curve.apply(tile, curve.argumentSlot(slot, argumentOffset), slot, count);
      neuron += count;
    }
  }

  /** How many neurons from the first on share its curve, and so one call of its kernel. */
  @SuppressWarnings("ReferenceEquality")
  public static int sameCurve(NodeFunction[] functions, int first, int end) {
    int next = first + 1;
    while (next < end && functions[next].curve() == functions[first].curve()) {
      next += Loops.one;
    }
    return next - first;
  }
}
