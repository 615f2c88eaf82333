package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GT;

import jdk.incubator.vector.FloatVector;

/**
 * The weight functions that are not sums. Each sets a slot to {@code scale * a + shift}, where {@code a} combines the
 * connections from {@code from} up to {@code to}, of which there is at least one. They stream the rows past four
 * connections at a time, and fill a short last group with terms that change nothing.
 */
public final class Combinations {

  private static final int GROUP = 4;

  private Combinations() {}

  public static void distance(Tile tile, int slot, int[] sources, float[] weights, int from, int to, float scale,
      float shift) {
    long y = tile.address(slot);
    int c = from;
    do {
      long x0 = tile.address(sources[c]);
      long x1 = tile.sourceOrOnes(sources, c + 1, to);
      long x2 = tile.sourceOrOnes(sources, c + 2, to);
      long x3 = tile.sourceOrOnes(sources, c + 3, to);
      FloatVector w0 = broadcast(FLOATS, weights[c]);
      FloatVector w1 = broadcast(FLOATS, weightOrOne(weights, c + 1, to));
      FloatVector w2 = broadcast(FLOATS, weightOrOne(weights, c + 2, to));
      FloatVector w3 = broadcast(FLOATS, weightOrOne(weights, c + 3, to));
      for (int at = 0, bytes = tile.stride(); at < bytes; at += VECTOR_BYTES) {
        FloatVector d0 = w0.sub(fromMemorySegment(FLOATS, MEMORY, x0 + at, ORDER));
        FloatVector d1 = w1.sub(fromMemorySegment(FLOATS, MEMORY, x1 + at, ORDER));
        FloatVector d2 = w2.sub(fromMemorySegment(FLOATS, MEMORY, x2 + at, ORDER));
        FloatVector d3 = w3.sub(fromMemorySegment(FLOATS, MEMORY, x3 + at, ORDER));
        FloatVector sum = d1.fma(d1, d0.mul(d0)).add(d3.fma(d3, d2.mul(d2)));
        if (c > from) {
          sum = sum.add(fromMemorySegment(FLOATS, MEMORY, y + at, ORDER));
        }
        if (c + GROUP >= to) {
          sum = sum.sqrt().fma(scale, shift);
        }
        sum.intoMemorySegment(MEMORY, y + at, ORDER);
      }
      c += GROUP * Loops.one;
    } while (c < to);
  }

  public static void product(Tile tile, int slot, int[] sources, float[] weights, int from, int to, float scale,
      float shift) {
    long y = tile.address(slot);
    int c = from;
    do {
      long x0 = tile.address(sources[c]);
      long x1 = tile.sourceOrOnes(sources, c + 1, to);
      long x2 = tile.sourceOrOnes(sources, c + 2, to);
      long x3 = tile.sourceOrOnes(sources, c + 3, to);
      FloatVector w = broadcast(FLOATS, weights[c] * weightOrOne(weights, c + 1, to)
          * (weightOrOne(weights, c + 2, to) * weightOrOne(weights, c + 3, to)));
      for (int at = 0, bytes = tile.stride(); at < bytes; at += VECTOR_BYTES) {
        FloatVector product = fromMemorySegment(FLOATS, MEMORY, x0 + at, ORDER).mul(fromMemorySegment(FLOATS, MEMORY, x1 + at, ORDER))
            .mul(fromMemorySegment(FLOATS, MEMORY, x2 + at, ORDER).mul(fromMemorySegment(FLOATS, MEMORY, x3 + at, ORDER)))
            .mul(w);
        if (c > from) {
          product = product.mul(fromMemorySegment(FLOATS, MEMORY, y + at, ORDER));
        }
        if (c + GROUP >= to) {
          product = product.fma(scale, shift);
        }
        product.intoMemorySegment(MEMORY, y + at, ORDER);
      }
      c += GROUP * Loops.one;
    } while (c < to);
  }

  /** The maximum with a sign of 1, and the minimum with a sign of -1. */
  public static void extreme(Tile tile, int slot, int[] sources, float[] weights, int from, int to, float sign,
      float scale, float shift) {
    long y = tile.address(slot);
    int c = from;
    do {
      int c1 = Math.min(c + 1, to - 1);
      int c2 = Math.min(c + 2, to - 1);
      int c3 = Math.min(c + 3, to - 1);
      long x0 = tile.address(sources[c]);
      long x1 = tile.address(sources[c1]);
      long x2 = tile.address(sources[c2]);
      long x3 = tile.address(sources[c3]);
      FloatVector w0 = broadcast(FLOATS, sign * weights[c]);
      FloatVector w1 = broadcast(FLOATS, sign * weights[c1]);
      FloatVector w2 = broadcast(FLOATS, sign * weights[c2]);
      FloatVector w3 = broadcast(FLOATS, sign * weights[c3]);
      for (int at = 0, bytes = tile.stride(); at < bytes; at += VECTOR_BYTES) {
        FloatVector p0 = w0.mul(fromMemorySegment(FLOATS, MEMORY, x0 + at, ORDER));
        FloatVector p1 = w1.mul(fromMemorySegment(FLOATS, MEMORY, x1 + at, ORDER));
        FloatVector p2 = w2.mul(fromMemorySegment(FLOATS, MEMORY, x2 + at, ORDER));
        FloatVector p3 = w3.mul(fromMemorySegment(FLOATS, MEMORY, x3 + at, ORDER));
        p0 = p0.blend(p1, p1.compare(GT, p0));
        p2 = p2.blend(p3, p3.compare(GT, p2));
        FloatVector largest = p0.blend(p2, p2.compare(GT, p0));
        if (c > from) {
          FloatVector before = fromMemorySegment(FLOATS, MEMORY, y + at, ORDER);
          largest = before.blend(largest, largest.compare(GT, before));
        }
        if (c + GROUP >= to) {
          largest = largest.fma(sign * scale, shift);
        }
        largest.intoMemorySegment(MEMORY, y + at, ORDER);
      }
      c += GROUP * Loops.one;
    } while (c < to);
  }

  /** One pass over the differences from the first term, which lies among the terms, so little cancels. */
  public static void deviation(Tile tile, int slot, int[] sources, float[] weights, int from, int to, float scale,
      float shift) {
    long y = tile.address(slot);
    long sums = tile.address(Tile.SPARE);
    long x0 = tile.address(sources[from]);
    FloatVector w0 = broadcast(FLOATS, weights[from]);
    float share = 1f / (to - from);
    int c = from + 1;
    do {
      int c1 = c < to ? c : from;
      int c2 = c + 1 < to ? c + 1 : from;
      int c3 = c + 2 < to ? c + 2 : from;
      long x1 = tile.address(sources[c1]);
      long x2 = tile.address(sources[c2]);
      long x3 = tile.address(sources[c3]);
      FloatVector w1 = broadcast(FLOATS, weights[c1]);
      FloatVector w2 = broadcast(FLOATS, weights[c2]);
      FloatVector w3 = broadcast(FLOATS, weights[c3]);
      for (int at = 0, bytes = tile.stride(); at < bytes; at += VECTOR_BYTES) {
        FloatVector p0 = w0.mul(fromMemorySegment(FLOATS, MEMORY, x0 + at, ORDER));
        FloatVector d1 = w1.mul(fromMemorySegment(FLOATS, MEMORY, x1 + at, ORDER)).sub(p0);
        FloatVector d2 = w2.mul(fromMemorySegment(FLOATS, MEMORY, x2 + at, ORDER)).sub(p0);
        FloatVector d3 = w3.mul(fromMemorySegment(FLOATS, MEMORY, x3 + at, ORDER)).sub(p0);
        FloatVector sum = d1.add(d2).add(d3);
        FloatVector squares = d3.fma(d3, d2.fma(d2, d1.mul(d1)));
        if (c > from + 1) {
          sum = sum.add(fromMemorySegment(FLOATS, MEMORY, sums + at, ORDER));
          squares = squares.add(fromMemorySegment(FLOATS, MEMORY, y + at, ORDER));
        }
        if (c + GROUP - 1 >= to) {
          squares = sum.mul(-share).fma(sum, squares).abs().mul(share).sqrt().fma(scale, shift);
        } else {
          sum.intoMemorySegment(MEMORY, sums + at, ORDER);
        }
        squares.intoMemorySegment(MEMORY, y + at, ORDER);
      }
      c += (GROUP - 1) * Loops.one;
    } while (c < to);
  }

  private static float weightOrOne(float[] weights, int connection, int to) {
    return connection < to ? weights[connection] : 1;
  }
}
