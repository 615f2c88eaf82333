package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.BLOCK_BYTES;
import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_TICKS;
import static dev.neurogrove.engine.kernel.Tile.SLOT_BYTES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.NE;

import dev.neurogrove.engine.vectors.Loops;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/** Compares {@code count} consecutive output slots with as many target slots. */
public final class Errors {

  private Errors() {}

  /** Sets consecutive slots to output minus target, and to 0 in padding. */
  public static void differences(Tile tile, int outputs, int targets, int differences, int count) {
    long mask = tile.address(Tile.MASK);
    for (int index = 0; index < count; index += Loops.one) {
      long y = tile.address(outputs + index);
      long t = tile.address(targets + index);
      long d = tile.address(differences + index);
      for (int at = 0, ticks = tile.ticks(); ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        fromMemorySegment(FLOATS, MEMORY, y + at, ORDER).sub(fromMemorySegment(FLOATS, MEMORY, t + at, ORDER))
            .mul(fromMemorySegment(FLOATS, MEMORY, mask + at, ORDER)).intoMemorySegment(MEMORY, d + at, ORDER);
      }
    }
  }

  /** Multiplies consecutive slots by each row's weight, or by its square root. */
  public static void weigh(Tile tile, int first, int count, int weights, boolean byRoot) {
    long d = tile.address(first, count);
    long w = tile.address(weights);
    for (int row = 0, bytes = tile.bytes(); row < bytes; row += VECTOR_BYTES) {
      FloatVector weight = fromMemorySegment(FLOATS, MEMORY, w + row, ORDER);
      FloatVector factor = weight.blend(weight.sqrt(), FLOATS.maskAll(byRoot));
      for (int at = row; at < count * SLOT_BYTES; at += SLOT_BYTES) {
        fromMemorySegment(FLOATS, MEMORY, d + at, ORDER).mul(factor).intoMemorySegment(MEMORY, d + at, ORDER);
      }
    }
  }

  /** The sum of squared differences, which is not finite if any output is not, and the rows still right. */
  public record Tally(float squared, int right) {}

  public static float squared(Tile tile, int outputs, int targets, int count) {
    return tally(tile, outputs, targets, count, 0, 0, Tile.MASK, Tile.SPARE).squared();
  }

  /** The sum of squared differences, each row's multiplied by its value in the slot {@code weights}. */
  public static float weightedSquares(Tile tile, int outputs, int targets, int count, int weights) {
    long y = tile.address(outputs, count);
    long t = tile.address(targets, count);
    long w = tile.address(weights);
    long mask = tile.address(Tile.MASK);
    long stripes = tile.address(Tile.SPARE);
    int bytes = tile.bytes();
    int end = count * SLOT_BYTES;
    for (int lane = 0; lane < BLOCK_BYTES; lane += VECTOR_BYTES) {
      FloatVector sum = FloatVector.zero(FLOATS);
      for (int row = lane; row < bytes; row += BLOCK_BYTES) {
        FloatVector weight = fromMemorySegment(FLOATS, MEMORY, w + row, ORDER)
            .mul(fromMemorySegment(FLOATS, MEMORY, mask + row, ORDER));
        for (int at = row; at < end; at += SLOT_BYTES) {
          FloatVector difference = fromMemorySegment(FLOATS, MEMORY, y + at, ORDER)
              .sub(fromMemorySegment(FLOATS, MEMORY, t + at, ORDER));
          sum = difference.mul(difference).fma(weight, sum);
        }
      }
      sum.intoMemorySegment(MEMORY, stripes + lane, ORDER);
    }
    return DotProducts.total(stripes);
  }

  /**
   * Also sets the slot {@code right} to the slot {@code rightSoFar}, less the rows whose largest output is not their
   * target's; ties go to the first. A single output stands against the threshold. The target's output must win by the
   * margin, which may be 0.
   */
  public static Tally tally(Tile tile, int outputs, int targets, int count, float threshold, float margin,
      int rightSoFar, int right) {
    long y = tile.address(outputs, count);
    long t = tile.address(targets, count);
    long mask = tile.address(Tile.MASK);
    long before = tile.address(rightSoFar);
    long after = tile.address(right);
    long stripes = tile.address(Tile.SPARE);
    int bytes = tile.bytes();
    int end = count * SLOT_BYTES;
    int remaining = 0;
    FloatVector handicap = broadcast(FLOATS, -margin);
    for (int lane = 0; lane < BLOCK_BYTES; lane += VECTOR_BYTES) {
      FloatVector sum = FloatVector.zero(FLOATS);
      for (int row = lane; row < bytes; row += BLOCK_BYTES) {
        FloatVector best = fromMemorySegment(FLOATS, MEMORY, y + row, ORDER);
        FloatVector hit = fromMemorySegment(FLOATS, MEMORY, t + row, ORDER);
        FloatVector squares = best.sub(hit).mul(best.sub(hit));
        best = hit.fma(handicap, best);
        if (count == 1) {
          FloatVector first = broadcast(FLOATS, 1f).sub(hit);
          hit = first.blend(hit, best.compare(GT, first.fma(handicap, broadcast(FLOATS, threshold))));
        }
        for (int at = row + SLOT_BYTES; at < end; at += SLOT_BYTES) {
          FloatVector output = fromMemorySegment(FLOATS, MEMORY, y + at, ORDER);
          FloatVector target = fromMemorySegment(FLOATS, MEMORY, t + at, ORDER);
          FloatVector difference = output.sub(target);
          squares = difference.fma(difference, squares);
          output = target.fma(handicap, output);
          VectorMask<Float> larger = output.compare(GT, best);
          best = best.blend(output, larger);
          hit = hit.blend(target, larger);
        }
        sum = squares.fma(fromMemorySegment(FLOATS, MEMORY, mask + row, ORDER), sum);
        hit = hit.mul(fromMemorySegment(FLOATS, MEMORY, before + row, ORDER));
        hit.intoMemorySegment(MEMORY, after + row, ORDER);
        remaining += hit.compare(NE, 0f).trueCount();
      }
      sum.intoMemorySegment(MEMORY, stripes + lane, ORDER);
    }
    return new Tally(DotProducts.total(stripes), remaining);
  }
}
