package dev.neurogrove.engine.vectors;

import static dev.neurogrove.engine.vectors.Vectors.FLOATS;
import static dev.neurogrove.engine.vectors.Vectors.STRIPES;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/** Sums over whole columns on the heap, which are padded with zeros. */
public final class Columns {

  private static final int BLOCK = 4 * STRIPES;

  private Columns() {}

  /** The length that {@link #dot} needs of a column with so many rows. */
  public static int padded(int rows) {
    return Math.ceilDiv(rows, BLOCK) * BLOCK;
  }

  public static float dot(float[] a, float[] b) {
    float[] stripes = new float[STRIPES];
    for (int lane = 0; lane < STRIPES; lane += FLOATS.length()) {
      FloatVector s0 = FloatVector.zero(FLOATS);
      FloatVector s1 = s0;
      FloatVector s2 = s0;
      FloatVector s3 = s0;
      for (int at = lane; at < a.length; at += BLOCK) {
        s0 = fromArray(FLOATS, a, at).fma(fromArray(FLOATS, b, at), s0);
        s1 = fromArray(FLOATS, a, at + STRIPES).fma(fromArray(FLOATS, b, at + STRIPES), s1);
        s2 = fromArray(FLOATS, a, at + 2 * STRIPES).fma(fromArray(FLOATS, b, at + 2 * STRIPES), s2);
        s3 = fromArray(FLOATS, a, at + 3 * STRIPES).fma(fromArray(FLOATS, b, at + 3 * STRIPES), s3);
      }
      s0.add(s1).add(s2.add(s3)).intoArray(stripes, lane);
    }
    float sum = 0;
    for (float stripe : stripes) {
      sum += stripe;
    }
    return sum;
  }
}
