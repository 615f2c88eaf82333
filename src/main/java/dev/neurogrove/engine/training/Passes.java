package dev.neurogrove.engine.training;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.Errors;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.function.Consumer;

/** The forward and the backward pass of one network's structure, over one set of rows and under one loss. */
final class Passes {

  final Slots slots;
  final Terms terms;
  final BackwardPass backward;

  private final Patterns patterns;
  /** One column, or none where all rows count alike. */
  private final float[][] weights;
  private final Loss loss;
  private final Workers workers;
  private final ForwardPass forward;
  private final Consumer<float[]> parameterSetter;
  private final int firstOutput;

  Passes(Network network, Patterns patterns, Loss loss, Workers workers) {
    network.wiring().requireInputs(patterns.inputs().length);
    network.wiring().requireOutputs(patterns.targets().length);
    this.patterns = patterns;
    float[] rowWeights = patterns.weights();
    weights = rowWeights == null ? new float[0][] : new float[][]{rowWeights};
    this.loss = loss;
    this.workers = workers;
    slots = Slots.of(network.wiring());
    forward = ForwardPass.of(network, slots.argumentOffset());
    parameterSetter = forward.parameterSetter(network);
    terms = new Terms(network, forward.stages(), slots);
    backward = new BackwardPass(network, forward, slots, terms);
    firstOutput = network.wiring().hiddenNeurons();
  }

  void setParameters(float[] parameters) {
    parameterSetter.accept(parameters);
    terms.update(parameters);
    backward.update(parameters);
  }

  /** Runs the network on as many of the rows from {@code row} up to {@code end} as a tile holds. */
  void forward(Tile tile, int row, int end) {
    workers.checkInterrupted();
    int rows = Math.min(Tile.MAX_ROWS, end - row);
    if (!tile.holds(slots, row) || tile.rows() != rows) {
      tile.setRows(rows);
      tile.load(0, patterns.inputs(), row);
      tile.load(slots.targets(), patterns.targets(), row);
      tile.load(slots.weights(), weights, row);
      tile.remember(slots, row);
    }
    forward.run(tile);
  }

  double loss(Tile tile) {
    return weights.length == 0
        ? loss.value(tile, slots.value(firstOutput), slots.targets(), slots.delta(firstOutput), slots.outputs())
        : loss.weightedValue(tile, slots.value(firstOutput), slots.targets(), slots.delta(firstOutput), slots.outputs(),
            slots.weights());
  }

  /** Gives the backward pass the loss's derivatives to start from. */
  void seedDerivatives(Tile tile) {
    loss.derivatives(tile, slots.value(firstOutput), slots.targets(), slots.delta(firstOutput), slots.outputs());
    weighDeltas(tile, false);
  }

  void seedCurvatureRoot(Tile tile, int which) {
    loss.curvatureRoot(tile, slots.value(firstOutput), slots.delta(firstOutput), slots.outputs(), which);
    weighDeltas(tile, true);
  }

  private void weighDeltas(Tile tile, boolean byRoot) {
    if (weights.length > 0) {
      Errors.weigh(tile, slots.delta(firstOutput), slots.outputs(), slots.weights(), byRoot);
    }
  }
}
