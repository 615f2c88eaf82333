package dev.neurogrove.engine.vectors;

import static dev.neurogrove.engine.vectors.Vectors.FLOATS;

import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/** Arithmetic on whole genomes of finite genes. No answer depends on the vector width. */
public final class GeneArithmetic {

  private static final int STEP = FLOATS.length();
  /** Summing across lanes is slow, so a distance is checked only after this many genes. */
  private static final int GENES_BETWEEN_CHECKS = 64;
  private static final float[] ZEROS_THEN_ONES = new float[2 * STEP];

  private static final int[] BIT_OF_LANE = IntStream.range(0, STEP).map(lane -> 1 << lane).toArray();

  static {
    Arrays.fill(ZEROS_THEN_ONES, STEP, 2 * STEP, 1);
  }

  private GeneArithmetic() {}

  /** Compares bits, since a branch would mispredict and a float's min and max take several instructions. */
  public static float clamp(float gene, float range) {
    int bits = Float.floatToRawIntBits(gene);
    return Float.intBitsToFloat(
        Math.min(bits & Integer.MAX_VALUE, Float.floatToRawIntBits(range)) | (bits & Integer.MIN_VALUE));
  }

  /** Writes {@code x + weight * (y - z)}, clamped, into the child. Here and below, the last vector overlaps. */
  public static void differential(float[] x, float[] y, float[] z, float weight, float range, float[] child) {
    if (child.length < STEP) {
      for (int gene = 0; gene < child.length; gene++) {
        child[gene] = clamp((y[gene] - z[gene]) * weight + x[gene], range);
      }
      return;
    }
    FloatVector high = FloatVector.broadcast(FLOATS, range);
    FloatVector low = FloatVector.broadcast(FLOATS, -range);
    for (int next = 0; next < child.length; next += STEP * Loops.one) {
      int gene = Math.min(next, child.length - STEP);
      FloatVector moved = FloatVector.fromArray(FLOATS, y, gene).sub(FloatVector.fromArray(FLOATS, z, gene))
          .mul(weight).add(FloatVector.fromArray(FLOATS, x, gene));
      moved.blend(high, high.lt(moved)).blend(low, moved.lt(low)).intoArray(child, gene);
    }
  }

  /** Writes up to 64 genes from {@code first} on: those of b where their bit is set, and else those of a. */
  public static void mingle(float[] a, float[] b, long bits, int first, float[] child) {
    int count = Math.min(Long.SIZE, child.length - first);
    if (count < STEP) {
      for (int gene = 0; gene < count; gene++) {
        child[first + gene] = ((bits >>> gene & 1) == 0 ? a : b)[first + gene];
      }
      return;
    }
    IntVector bitOfLane = IntVector.fromArray(Vectors.INTS, BIT_OF_LANE, 0);
    for (int next = 0; next < count; next += STEP * Loops.one) {
      int gene = Math.min(next, count - STEP);
      VectorMask<Float> chosen = bitOfLane.and((int) (bits >>> gene)).eq(bitOfLane).cast(FLOATS);
      FloatVector.fromArray(FLOATS, a, first + gene).blend(FloatVector.fromArray(FLOATS, b, first + gene), chosen)
          .intoArray(child, first + gene);
    }
  }

  /**
   * Whether the absolute differences of the genes add up to at least the limit. The vector sum's rounding depends on
   * the width, so it decides only where it is clear of the limit by more than any rounding could make up.
   */
  public static boolean apart(float[] a, float[] b, double limit) {
    if (a.length >= STEP) {
      double doubt = limit * 0x1p-16;
      double sum = 0;
      for (int gene = 0; gene < a.length; gene += GENES_BETWEEN_CHECKS) {
        sum += roughDistance(a, b, gene, Math.min(gene + GENES_BETWEEN_CHECKS, a.length));
        if (sum >= limit + doubt) {
          return true;
        }
      }
      if (sum < limit - doubt) {
        return false;
      }
    }
    double sum = 0;
    for (int gene = 0; gene < a.length; gene++) {
      sum += Math.abs(a[gene] - b[gene]);
    }
    return sum >= limit;
  }

  /** The last vector ends with the last gene, and its lanes that the one before has covered count for nothing. */
  private static float roughDistance(float[] a, float[] b, int from, int to) {
    int last = to - STEP;
    FloatVector sums = FloatVector.fromArray(FLOATS, a, last).sub(FloatVector.fromArray(FLOATS, b, last)).abs()
        .mul(FloatVector.fromArray(FLOATS, ZEROS_THEN_ONES, ((to - from - 1) & (STEP - 1)) + 1));
    for (int gene = from; gene < last; gene += STEP * Loops.one) {
      sums = sums.add(FloatVector.fromArray(FLOATS, a, gene).sub(FloatVector.fromArray(FLOATS, b, gene)).abs());
    }
    return sums.reduceLanes(VectorOperators.ADD);
  }
}
