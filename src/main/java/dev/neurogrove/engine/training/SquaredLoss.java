package dev.neurogrove.engine.training;

import dev.neurogrove.engine.kernel.Errors;
import dev.neurogrove.engine.kernel.Tile;

final class SquaredLoss implements Loss {

  @Override
  public double value(Tile tile, int outputs, int targets, int scratch, int count) {
    return Errors.squared(tile, outputs, targets, count) / 2.0;
  }

  @Override
  public double weightedValue(Tile tile, int outputs, int targets, int scratch, int count, int weights) {
    return Errors.weightedSquares(tile, outputs, targets, count, weights) / 2.0;
  }

  @Override
  public void derivatives(Tile tile, int outputs, int targets, int deltas, int count) {
    Errors.differences(tile, outputs, targets, deltas, count);
  }

  @Override
  public void curvatureRoot(Tile tile, int outputs, int deltas, int count, int which) {
    for (int output = 0; output < count; output++) {
      tile.fill(deltas + output, 0);
    }
    Errors.differences(tile, Tile.ONES, deltas + which, deltas + which, 1);
  }
}
