package dev.neurogrove.engine.training;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.vectors.Columns;

/**
 * What goes on inside a network of sums, row by row, in columns that are padded for {@link Columns}.
 *
 * @param values per node, its value
 * @param deltas per neuron, the loss's derivative by its weighted sum
 */
public record Activations(int rows, float[][] values, float[][] deltas) {

  /** On at most {@code maxRows} consecutive rows, from {@code firstRow} on. Every neuron must be live. */
  public static Activations of(Network network, Patterns patterns, Loss loss, int firstRow, int maxRows,
      Workers workers) {
    int rows = Math.min(maxRows, patterns.rows() - firstRow);
    float[][] values = new float[network.wiring().nodes()][Columns.padded(rows)];
    float[][] deltas = new float[network.wiring().neurons()][Columns.padded(rows)];
    Passes passes = new Passes(network, patterns, loss, workers);
    passes.setParameters(network.parameters());
    Tile tile = Tile.ofThread(passes.slots.count(), 0);
    for (int row = 0; row < rows; row += Tile.MAX_ROWS) {
      passes.forward(tile, firstRow + row, firstRow + rows);
      passes.seedDerivatives(tile);
      passes.backward.carryDeltas(tile);
      tile.store(0, values, row);
      tile.store(passes.slots.delta(0), deltas, row);
    }
    for (int neuron = 0; neuron < deltas.length; neuron++) {
      float scale = network.nodeFunctions()[neuron].scale(network.bias(neuron), network.shapes()[neuron]);
      for (int row = 0; row < rows; row++) {
        deltas[neuron][row] *= scale;
      }
    }
    return new Activations(rows, values, deltas);
  }

  public double mean(int node) {
    double sum = 0;
    for (float value : values[node]) {
      sum += value;
    }
    return sum / rows;
  }

  public double variance(int node) {
    double mean = mean(node);
    return Math.max(0, Columns.dot(values[node], values[node]) / rows - mean * mean);
  }
}
