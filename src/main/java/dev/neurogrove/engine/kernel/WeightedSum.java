package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;

import jdk.incubator.vector.FloatVector;

/**
 * The multiply-add loops of the forward and the backward pass. Weights wait in registers, four connections at a time,
 * while the rows stream past. A short last group is filled with zero weights.
 */
public final class WeightedSum {

  private static final int GROUP = 4;

  private WeightedSum() {}

  /**
   * Sets a slot to {@code shift + Σ factor * weights[c] * slot sources[c]} for c from {@code from} up to {@code to},
   * where the factor is {@code firstFactor} in the first term.
   */
  public static void into(Tile tile, int slot, int[] sources, float[] weights, int from, int to, float firstFactor,
      float factor, float shift) {
    long y = tile.address(slot);
    int c = from;
    do {
      long x0 = tile.sourceOrOnes(sources, c, to);
      long x1 = tile.sourceOrOnes(sources, c + 1, to);
      long x2 = tile.sourceOrOnes(sources, c + 2, to);
      long x3 = tile.sourceOrOnes(sources, c + 3, to);
      FloatVector w0 = broadcast(FLOATS, c < to ? weights[c] * (c == from ? firstFactor : factor) : 0);
      FloatVector w1 = broadcast(FLOATS, c + 1 < to ? weights[c + 1] * factor : 0);
      FloatVector w2 = broadcast(FLOATS, c + 2 < to ? weights[c + 2] * factor : 0);
      FloatVector w3 = broadcast(FLOATS, c + 3 < to ? weights[c + 3] * factor : 0);
      int at = 0;
      int bytes = tile.stride();
      do {
        FloatVector sum = c == from ? broadcast(FLOATS, shift) : fromMemorySegment(FLOATS, MEMORY, y + at, ORDER);
        sum = fromMemorySegment(FLOATS, MEMORY, x0 + at, ORDER).fma(w0, sum);
        sum = fromMemorySegment(FLOATS, MEMORY, x1 + at, ORDER).fma(w1, sum);
        sum = fromMemorySegment(FLOATS, MEMORY, x2 + at, ORDER).fma(w2, sum);
        sum = fromMemorySegment(FLOATS, MEMORY, x3 + at, ORDER).fma(w3, sum);
        sum.intoMemorySegment(MEMORY, y + at, ORDER);
        at += VECTOR_BYTES;
      } while (at < bytes);
      c += GROUP * Loops.one;
    } while (c < to);
  }

  /**
   * Two sums over the same sources, of which there is at least one, with the second's weights right after the first's.
   * Gives the bits of two calls of {@link #into} with half the loads, which limit that loop.
   */
  public static void intoPair(Tile tile, int slot, int secondSlot, int[] sources, float[] weights, int from, int to,
      float factor, float shift, float secondFactor, float secondShift) {
    long y = tile.address(slot);
    long z = tile.address(secondSlot);
    int c = from;
    do {
      long x0 = tile.address(sources[c]);
      long x1 = tile.sourceOrOnes(sources, c + 1, to);
      long x2 = tile.sourceOrOnes(sources, c + 2, to);
      long x3 = tile.sourceOrOnes(sources, c + 3, to);
      int d = c + to - from;
      FloatVector v0 = broadcast(FLOATS, weights[c] * factor);
      FloatVector w0 = broadcast(FLOATS, weights[d] * secondFactor);
      FloatVector v1 = broadcast(FLOATS, c + 1 < to ? weights[c + 1] * factor : 0);
      FloatVector w1 = broadcast(FLOATS, c + 1 < to ? weights[d + 1] * secondFactor : 0);
      FloatVector v2 = broadcast(FLOATS, c + 2 < to ? weights[c + 2] * factor : 0);
      FloatVector w2 = broadcast(FLOATS, c + 2 < to ? weights[d + 2] * secondFactor : 0);
      FloatVector v3 = broadcast(FLOATS, c + 3 < to ? weights[c + 3] * factor : 0);
      FloatVector w3 = broadcast(FLOATS, c + 3 < to ? weights[d + 3] * secondFactor : 0);
      int at = 0;
      int bytes = tile.stride();
      do {
        FloatVector first = c == from ? broadcast(FLOATS, shift) : fromMemorySegment(FLOATS, MEMORY, y + at, ORDER);
        FloatVector second = c == from ? broadcast(FLOATS, secondShift) : fromMemorySegment(FLOATS, MEMORY, z + at, ORDER);
        FloatVector a0 = fromMemorySegment(FLOATS, MEMORY, x0 + at, ORDER);
        FloatVector a1 = fromMemorySegment(FLOATS, MEMORY, x1 + at, ORDER);
        FloatVector a2 = fromMemorySegment(FLOATS, MEMORY, x2 + at, ORDER);
        FloatVector a3 = fromMemorySegment(FLOATS, MEMORY, x3 + at, ORDER);
        a3.fma(v3, a2.fma(v2, a1.fma(v1, a0.fma(v0, first)))).intoMemorySegment(MEMORY, y + at, ORDER);
        a3.fma(w3, a2.fma(w2, a1.fma(w1, a0.fma(w0, second)))).intoMemorySegment(MEMORY, z + at, ORDER);
        at += VECTOR_BYTES;
      } while (at < bytes);
      c += GROUP * Loops.one;
    } while (c < to);
  }
}
