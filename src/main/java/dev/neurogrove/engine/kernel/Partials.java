package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.NE;

import jdk.incubator.vector.FloatVector;

/** Row-wise pieces of the derivatives of {@link Combinations}. Each sets a slot to a share of the slot {@code delta}. */
public final class Partials {

  private Partials() {}

  /** delta * numerator / denominator, and 0 where the denominator is not positive. */
  public static void ratio(Tile tile, int slot, int delta, int numerator, int denominator) {
    for (int at = 0; at < tile.bytes(); at += VECTOR_BYTES) {
      FloatVector below = fromMemorySegment(FLOATS, MEMORY, tile.address(denominator) + at, ORDER);
      FloatVector share = fromMemorySegment(FLOATS, MEMORY, tile.address(numerator) + at, ORDER).div(below);
      FloatVector.zero(FLOATS).blend(share, below.compare(GT, 0f))
          .mul(fromMemorySegment(FLOATS, MEMORY, tile.address(delta) + at, ORDER))
          .intoMemorySegment(MEMORY, tile.address(slot) + at, ORDER);
    }
  }

  /** delta where weight * source is the extreme, and 0 elsewhere. */
  public static void chosen(Tile tile, int slot, int delta, int source, float weight, int extreme) {
    for (int at = 0; at < tile.bytes(); at += VECTOR_BYTES) {
      FloatVector term = fromMemorySegment(FLOATS, MEMORY, tile.address(source) + at, ORDER).mul(weight);
      fromMemorySegment(FLOATS, MEMORY, tile.address(delta) + at, ORDER)
          .blend(0f, term.compare(NE, fromMemorySegment(FLOATS, MEMORY, tile.address(extreme) + at, ORDER)))
          .intoMemorySegment(MEMORY, tile.address(slot) + at, ORDER);
    }
  }
}
