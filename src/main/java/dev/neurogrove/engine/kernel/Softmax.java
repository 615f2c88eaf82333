package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static dev.neurogrove.engine.kernel.Tile.SLOT_BYTES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GT;

import java.lang.foreign.ValueLayout;
import jdk.incubator.vector.FloatVector;

/** Probabilities from {@code count} consecutive slots of log-odds. A single slot stands against log-odds of 0. */
public final class Softmax {

  /** A product of this many denominators, each between 1 and the number of classes, cannot overflow. */
  private static final int ROWS_PER_LOGARITHM = 32;
  private static final int[] NO_SOURCES = {};

  private Softmax() {}

  /** Sets consecutive slots to the probabilities. */
  public static void probabilities(Tile tile, int logits, int shares, int count) {
    subtractLargest(tile, logits, shares, count);
    exponentiate(tile, shares, count);
    normalise(tile, logits, shares, count);
  }

  /** The cross-entropy in nats, summed over rows, against targets that may be probabilities themselves. */
  public static double crossEntropy(Tile tile, int logits, int targets, int scratch, int count) {
    subtractLargest(tile, logits, scratch, count);
    weighGaps(tile, logits, targets, scratch, count);
    long spare = tile.address(Tile.SPARE);
    double sum = 0;
    for (int row = 0; row < tile.rows(); row++) {
      sum += MEMORY.getAtIndex(ValueLayout.JAVA_FLOAT_UNALIGNED, spare / Float.BYTES + row);
    }
    exponentiate(tile, scratch, count);
    normalise(tile, logits, scratch, count);
    for (int first = 0; first < tile.rows(); first += ROWS_PER_LOGARITHM) {
      double product = 1;
      for (int row = first; row < Math.min(tile.rows(), first + ROWS_PER_LOGARITHM); row++) {
        product *= MEMORY.getAtIndex(ValueLayout.JAVA_FLOAT_UNALIGNED, spare / Float.BYTES + row);
      }
      sum += StrictMath.log(product);
    }
    return sum;
  }

  /** The same with each row's weight, which costs a logarithm for each row. */
  public static double weightedCrossEntropy(Tile tile, int logits, int targets, int scratch, int count, int weights) {
    subtractLargest(tile, logits, scratch, count);
    weighGaps(tile, logits, targets, scratch, count);
    double sum = 0;
    for (int row = 0; row < tile.rows(); row++) {
      sum += cell(tile, weights, row) * cell(tile, Tile.SPARE, row);
    }
    exponentiate(tile, scratch, count);
    normalise(tile, logits, scratch, count);
    for (int row = 0; row < tile.rows(); row++) {
      sum += cell(tile, weights, row) * StrictMath.log(cell(tile, Tile.SPARE, row));
    }
    return sum;
  }

  private static double cell(Tile tile, int slot, int row) {
    return MEMORY.getAtIndex(ValueLayout.JAVA_FLOAT_UNALIGNED, tile.address(slot) / Float.BYTES + row);
  }

  /**
   * Replaces probabilities p by √p_k (e_k - p) for the class k, and by 0 in padding. Over all k, the outer products
   * of these add up to the cross-entropy's second derivative. A single slot becomes √(p (1 - p)).
   */
  public static void curvatureRoot(Tile tile, int shares, int count, int k) {
    long p = tile.address(shares, count);
    long own = tile.address(shares + k);
    long mask = tile.address(Tile.MASK);
    for (int row = 0, bytes = tile.bytes(); row < bytes; row += VECTOR_BYTES) {
      FloatVector share = fromMemorySegment(FLOATS, MEMORY, own + row, ORDER);
      FloatVector root = share.sqrt().mul(fromMemorySegment(FLOATS, MEMORY, mask + row, ORDER));
      FloatVector rest = broadcast(FLOATS, 1f).sub(share);
      for (int at = row; at < count * SLOT_BYTES; at += SLOT_BYTES) {
        fromMemorySegment(FLOATS, MEMORY, p + at, ORDER).mul(root).neg().intoMemorySegment(MEMORY, p + at, ORDER);
      }
      rest.blend(rest.sqrt(), broadcast(FLOATS, 2f).compare(GT, count)).mul(root)
          .intoMemorySegment(MEMORY, own + row, ORDER);
    }
  }

  /** Of a single slot and the 0 that it stands against, keeps the smaller less the larger. */
  private static void subtractLargest(Tile tile, int logits, int gaps, int count) {
    long z = tile.address(logits, count);
    long g = tile.address(gaps, count);
    int bytes = tile.bytes();
    if (count == 1) {
      for (int row = 0; row < bytes; row += VECTOR_BYTES) {
        fromMemorySegment(FLOATS, MEMORY, z + row, ORDER).abs().neg().intoMemorySegment(MEMORY, g + row, ORDER);
      }
      return;
    }
    for (int row = 0; row < bytes; row += VECTOR_BYTES) {
      FloatVector largest = fromMemorySegment(FLOATS, MEMORY, z + row, ORDER);
      for (int at = row + SLOT_BYTES; at < count * SLOT_BYTES; at += SLOT_BYTES) {
        FloatVector other = fromMemorySegment(FLOATS, MEMORY, z + at, ORDER);
        largest = largest.blend(other, other.compare(GT, largest));
      }
      for (int at = row; at < count * SLOT_BYTES; at += SLOT_BYTES) {
        fromMemorySegment(FLOATS, MEMORY, z + at, ORDER).sub(largest).intoMemorySegment(MEMORY, g + at, ORDER);
      }
    }
  }

  /** Sets the spare slot to how far the targets' log-odds lie below the largest. */
  private static void weighGaps(Tile tile, int logits, int targets, int gaps, int count) {
    long t = tile.address(targets, count);
    long g = tile.address(gaps, count);
    long spare = tile.address(Tile.SPARE);
    int bytes = tile.bytes();
    if (count == 1) {
      for (int row = 0; row < bytes; row += VECTOR_BYTES) {
        FloatVector z = fromMemorySegment(FLOATS, MEMORY, tile.address(logits) + row, ORDER);
        z.max(0f).sub(z.mul(fromMemorySegment(FLOATS, MEMORY, t + row, ORDER)))
            .intoMemorySegment(MEMORY, spare + row, ORDER);
      }
      return;
    }
    for (int row = 0; row < bytes; row += VECTOR_BYTES) {
      FloatVector sum = FloatVector.zero(FLOATS);
      for (int at = row; at < count * SLOT_BYTES; at += SLOT_BYTES) {
        sum =
            fromMemorySegment(FLOATS, MEMORY, g + at, ORDER).fma(fromMemorySegment(FLOATS, MEMORY, t + at, ORDER), sum);
      }
      sum.neg().intoMemorySegment(MEMORY, spare + row, ORDER);
    }
  }

  private static void exponentiate(Tile tile, int first, int count) {
    Instructions instructions = new Instructions(count, 0);
    int list = Instructions.NONE;
    for (int slot = first; slot < first + count; slot++) {
      list = instructions.linkCurve(instructions.add(slot, NO_SOURCES, 0, 0), list);
    }
    Exponential.of(tile, instructions, list, 0, 0, 1, Float.POSITIVE_INFINITY);
  }

  /** Leaves the denominators in the spare slot. */
  private static void normalise(Tile tile, int logits, int shares, int count) {
    long p = tile.address(shares, count);
    long spare = tile.address(Tile.SPARE);
    int bytes = tile.bytes();
    if (count == 1) {
      for (int row = 0; row < bytes; row += VECTOR_BYTES) {
        FloatVector smaller = fromMemorySegment(FLOATS, MEMORY, p + row, ORDER);
        FloatVector sum = smaller.add(1f);
        sum.intoMemorySegment(MEMORY, spare + row, ORDER);
        smaller.blend(1f, fromMemorySegment(FLOATS, MEMORY, tile.address(logits) + row, ORDER).compare(GT, 0f))
            .div(sum).intoMemorySegment(MEMORY, p + row, ORDER);
      }
      return;
    }
    for (int row = 0; row < bytes; row += VECTOR_BYTES) {
      FloatVector sum = FloatVector.zero(FLOATS);
      for (int at = row; at < count * SLOT_BYTES; at += SLOT_BYTES) {
        sum = sum.add(fromMemorySegment(FLOATS, MEMORY, p + at, ORDER));
      }
      sum.intoMemorySegment(MEMORY, spare + row, ORDER);
      for (int at = row; at < count * SLOT_BYTES; at += SLOT_BYTES) {
        fromMemorySegment(FLOATS, MEMORY, p + at, ORDER).div(sum).intoMemorySegment(MEMORY, p + at, ORDER);
      }
    }
  }
}
