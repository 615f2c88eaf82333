package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static dev.neurogrove.engine.kernel.Lanes.BLOCK_BYTES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** Sums over rows, kept in 16 stripes so that their order does not depend on the vector width or the tile size. */
public final class DotProducts {

  private static final int GROUP_BYTES = 8 * BLOCK_BYTES;
  private static final VectorSpecies<Float> QUARTER = FloatVector.SPECIES_128;

  private DotProducts() {}

  public static void clear(Tile tile, int count) {
    FloatVector zero = FloatVector.zero(FLOATS);
    for (long at = tile.accumulatorBase, end = tile.accumulator(count - 1) + BLOCK_BYTES; at < end; at += VECTOR_BYTES) {
      zero.intoMemorySegment(MEMORY, at, ORDER);
    }
  }

  /** For c from {@code from} up to {@code to}, adds the slot times slot {@code sources[c]} to accumulator c. */
  public static void accumulate(Tile tile, int slot, int[] sources, int from, int to) {
    long stride = tile.stride;
    long offset = slot * stride;
    long firstSum = tile.accumulator(from);
    for (int lane = 0; lane < BLOCK_BYTES; lane += VECTOR_BYTES) {
      long group = tile.base + lane;
      int left = tile.stride;
      do {
        // Loads past a short group read the next slots, and their values go unused.
        long d = group + offset;
        FloatVector d0 = fromMemorySegment(FLOATS, MEMORY, d, ORDER);
        FloatVector d1 = fromMemorySegment(FLOATS, MEMORY, d + BLOCK_BYTES, ORDER);
        FloatVector d2 = fromMemorySegment(FLOATS, MEMORY, d + 2 * BLOCK_BYTES, ORDER);
        FloatVector d3 = fromMemorySegment(FLOATS, MEMORY, d + 3 * BLOCK_BYTES, ORDER);
        FloatVector d4 = fromMemorySegment(FLOATS, MEMORY, d + 4 * BLOCK_BYTES, ORDER);
        FloatVector d5 = fromMemorySegment(FLOATS, MEMORY, d + 5 * BLOCK_BYTES, ORDER);
        FloatVector d6 = fromMemorySegment(FLOATS, MEMORY, d + 6 * BLOCK_BYTES, ORDER);
        FloatVector d7 = fromMemorySegment(FLOATS, MEMORY, d + 7 * BLOCK_BYTES, ORDER);
        long at = firstSum + lane;
        for (int c = from; c < to; c += Loops.one) {
          long x = group + sources[c] * stride;
          FloatVector sum = fromMemorySegment(FLOATS, MEMORY, x, ORDER).fma(d0, fromMemorySegment(FLOATS, MEMORY, at, ORDER));
          if (left > 4 * BLOCK_BYTES) {
            sum = fromMemorySegment(FLOATS, MEMORY, x + BLOCK_BYTES, ORDER).fma(d1, sum);
            sum = fromMemorySegment(FLOATS, MEMORY, x + 2 * BLOCK_BYTES, ORDER).fma(d2, sum);
            sum = fromMemorySegment(FLOATS, MEMORY, x + 3 * BLOCK_BYTES, ORDER).fma(d3, sum);
            sum = fromMemorySegment(FLOATS, MEMORY, x + 4 * BLOCK_BYTES, ORDER).fma(d4, sum);
            if (left > 5 * BLOCK_BYTES) {
              sum = fromMemorySegment(FLOATS, MEMORY, x + 5 * BLOCK_BYTES, ORDER).fma(d5, sum);
              if (left > 6 * BLOCK_BYTES) {
                sum = fromMemorySegment(FLOATS, MEMORY, x + 6 * BLOCK_BYTES, ORDER).fma(d6, sum);
                if (left > 7 * BLOCK_BYTES) {
                  sum = fromMemorySegment(FLOATS, MEMORY, x + 7 * BLOCK_BYTES, ORDER).fma(d7, sum);
                }
              }
            }
          } else if (left > BLOCK_BYTES) {
            sum = fromMemorySegment(FLOATS, MEMORY, x + BLOCK_BYTES, ORDER).fma(d1, sum);
            if (left > 2 * BLOCK_BYTES) {
              sum = fromMemorySegment(FLOATS, MEMORY, x + 2 * BLOCK_BYTES, ORDER).fma(d2, sum);
              if (left > 3 * BLOCK_BYTES) {
                sum = fromMemorySegment(FLOATS, MEMORY, x + 3 * BLOCK_BYTES, ORDER).fma(d3, sum);
              }
            }
          }
          sum.intoMemorySegment(MEMORY, at, ORDER);
          at += BLOCK_BYTES;
        }
        group += GROUP_BYTES;
        left -= GROUP_BYTES;
      } while (left > 0);
    }
  }

  /** Fills the array with the totals of the first accumulators. */
  public static void totals(Tile tile, float[] totals) {
    long at = tile.accumulatorBase;
    for (int index = 0; index < totals.length; index++) {
      totals[index] = total(at);
      at += BLOCK_BYTES;
    }
  }

  /** Folds 16 stripes in a fixed order, which reduceLanes does not promise. */
  static float total(long at) {
    FloatVector sum = fromMemorySegment(QUARTER, MEMORY, at, ORDER).add(fromMemorySegment(QUARTER, MEMORY, at + 16, ORDER))
        .add(fromMemorySegment(QUARTER, MEMORY, at + 32, ORDER).add(fromMemorySegment(QUARTER, MEMORY, at + 48, ORDER)));
    return (sum.lane(0) + sum.lane(1)) + (sum.lane(2) + sum.lane(3));
  }
}
