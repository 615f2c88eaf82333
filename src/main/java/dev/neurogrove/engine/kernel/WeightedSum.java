package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;

import jdk.incubator.vector.FloatVector;

/** The multiply-add loop of the forward and the backward pass. */
public final class WeightedSum {

  private static final int GROUP_BYTES = 8 * VECTOR_BYTES;

  private WeightedSum() {}

  /**
   * Sets a slot to {@code shift + Σ factor * weights[c] * slot sources[c]} for c from {@code from} up to {@code to},
   * where the factor is {@code firstFactor} in the first term.
   */
  public static void into(Tile tile, int slot, int[] sources, float[] weights, int from, int to, float firstFactor,
      float factor, float shift) {
    long stride = tile.stride;
    long offset = slot * stride;
    long group = tile.base;
    int left = tile.stride;
    // Eight sums in registers keep two multiply-add units with a latency of four busy. The tests of `left` go the
    // same way all through a group, so they cost less than padding short groups would.
    do {
      FloatVector s0 = broadcast(FLOATS, shift);
      FloatVector s1 = s0;
      FloatVector s2 = s0;
      FloatVector s3 = s0;
      FloatVector s4 = s0;
      FloatVector s5 = s0;
      FloatVector s6 = s0;
      FloatVector s7 = s0;
      float scale = firstFactor;
      for (int c = from; c < to; c += Loops.one) {
        FloatVector w = broadcast(FLOATS, weights[c] * scale);
        scale = factor;
        long x = group + sources[c] * stride;
        s0 = fromMemorySegment(FLOATS, MEMORY, x, ORDER).fma(w, s0);
        if (left > VECTOR_BYTES) {
          s1 = fromMemorySegment(FLOATS, MEMORY, x + VECTOR_BYTES, ORDER).fma(w, s1);
          s2 = fromMemorySegment(FLOATS, MEMORY, x + 2L * VECTOR_BYTES, ORDER).fma(w, s2);
          s3 = fromMemorySegment(FLOATS, MEMORY, x + 3L * VECTOR_BYTES, ORDER).fma(w, s3);
          s4 = fromMemorySegment(FLOATS, MEMORY, x + 4L * VECTOR_BYTES, ORDER).fma(w, s4);
          if (left > 5 * VECTOR_BYTES) {
            s5 = fromMemorySegment(FLOATS, MEMORY, x + 5L * VECTOR_BYTES, ORDER).fma(w, s5);
            s6 = fromMemorySegment(FLOATS, MEMORY, x + 6L * VECTOR_BYTES, ORDER).fma(w, s6);
            s7 = fromMemorySegment(FLOATS, MEMORY, x + 7L * VECTOR_BYTES, ORDER).fma(w, s7);
          }
        }
      }
      long y = group + offset;
      s0.intoMemorySegment(MEMORY, y, ORDER);
      if (left > VECTOR_BYTES) {
        s1.intoMemorySegment(MEMORY, y + VECTOR_BYTES, ORDER);
      }
      if (left > 2 * VECTOR_BYTES) {
        s2.intoMemorySegment(MEMORY, y + 2L * VECTOR_BYTES, ORDER);
      }
      if (left > 3 * VECTOR_BYTES) {
        s3.intoMemorySegment(MEMORY, y + 3L * VECTOR_BYTES, ORDER);
      }
      if (left > 4 * VECTOR_BYTES) {
        s4.intoMemorySegment(MEMORY, y + 4L * VECTOR_BYTES, ORDER);
      }
      if (left > 5 * VECTOR_BYTES) {
        s5.intoMemorySegment(MEMORY, y + 5L * VECTOR_BYTES, ORDER);
      }
      if (left > 6 * VECTOR_BYTES) {
        s6.intoMemorySegment(MEMORY, y + 6L * VECTOR_BYTES, ORDER);
      }
      if (left > 7 * VECTOR_BYTES) {
        s7.intoMemorySegment(MEMORY, y + 7L * VECTOR_BYTES, ORDER);
      }
      group += GROUP_BYTES;
      left -= GROUP_BYTES;
    } while (left > 0);
  }
}
