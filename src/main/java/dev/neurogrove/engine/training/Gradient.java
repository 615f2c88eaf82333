package dev.neurogrove.engine.training;

import dev.neurogrove.engine.data.Chunks;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.DotProducts;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;

/** The gradient of a loss over all rows, for one network's structure and changing parameters. For one thread. */
public final class Gradient {

  private final Network network;
  private final Patterns patterns;
  private final Loss loss;
  private final Workers workers;
  private final ForwardPass forward;
  private final Slots slots;
  private final Terms terms;
  private final BackwardPass backward;
  private final Chunks chunks;
  private final float[][] totals;

  public Gradient(Network network, Patterns patterns, Loss loss, Workers workers) {
    network.wiring().requireInputs(patterns.inputs().length);
    network.wiring().requireOutputs(patterns.targets().length);
    this.network = network;
    this.patterns = patterns;
    this.loss = loss;
    this.workers = workers;
    slots = Slots.of(network.wiring());
    forward = new ForwardPass(network.wiring(), 1, slots.argumentOffset());
    forward.add(network);
    terms = new Terms(network, forward.stages(), slots);
    backward = new BackwardPass(network, forward, slots, terms);
    chunks = Chunks.of(patterns.rows());
    totals = new float[chunks.count()][network.parameters().length];
  }

  /** Writes the derivative by each parameter, in the order of {@link Network#parameters}. Arrays may be longer. */
  public void compute(float[] parameters, float[] gradient) {
    forward.setParameters(network, parameters);
    terms.update(parameters);
    backward.update(parameters);
    float[] sum = totals[0];
    if (totals.length == 1) {
      sumChunk(0, parameters);
    } else {
      workers.forEach(totals.length, chunk -> sumChunk(chunk, parameters));
      for (int chunk = 1; chunk < totals.length; chunk++) {
        for (int term = 0; term < sum.length; term++) {
          sum[term] += totals[chunk][term];
        }
      }
    }
    terms.toGradient(sum, parameters, gradient);
  }

  private void sumChunk(int chunk, float[] parameters) {
    Tile tile = Tile.ofThread(slots.count(), terms.count());
    DotProducts.clear(tile, terms.count());
    int firstOutput = slots.neurons() - slots.outputs();
    for (int row = chunks.start(chunk), end = chunks.end(chunk); row < end; row += Tile.MAX_ROWS) {
      workers.checkInterrupted();
      if (!tile.holds(slots, row)) {
        tile.setRows(Math.min(Tile.MAX_ROWS, end - row));
        tile.load(0, patterns.inputs(), row);
        tile.load(slots.targets(), patterns.targets(), row);
        tile.remember(slots, row);
      }
      forward.run(tile);
      loss.derivatives(tile, slots.value(firstOutput), slots.targets(), slots.delta(firstOutput), slots.outputs());
      backward.run(tile, parameters);
    }
    DotProducts.totals(tile, terms.termOfParameter, totals[chunk]);
  }
}
