package dev.neurogrove.engine.training;

import dev.neurogrove.engine.kernel.Errors;
import dev.neurogrove.engine.kernel.Tile;

/** What a trainer minimises, summed over rows. */
@FunctionalInterface
public interface Loss {

  /** Half the sum of squared errors. */
  Loss SQUARED = Errors::differences;

  /** Sets {@code count} slots from {@code deltas} on to the derivative by each output, and to 0 in padding. */
  void derivatives(Tile tile, int outputs, int targets, int deltas, int count);
}
