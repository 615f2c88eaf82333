package dev.neurogrove.models.export.fixed;

/** The formats of a fixed-point program's numbers. Its C has the same few functions. */
public final class Integers {

  public static final int MISSING = Integer.MIN_VALUE;
  /** A value is scaled so that the largest that the run's rows gave is at most about this, as is a curve's 1. */
  public static final int ONE_BITS = 24;
  public static final int ONE = 1 << ONE_BITS;
  /** Values saturate at 64 times that. */
  public static final int LIMIT = 1 << 30;
  /** The fractional bits of a curve's argument, of what is rounded down to a whole number, and of a quotient. */
  public static final int ARGUMENT_BITS = 16;
  public static final int FLOOR_BITS = 12;
  public static final int QUOTIENT_BITS = 30;
  /** A sum of squares stops growing here, where its root has saturated. */
  static final long SQUARES_LIMIT = 1L << 60;

  private Integers() {}

  /** Divides by 2 to the shift, rounds, and saturates. */
  static int narrow(long x, int shift) {
    return Math.clamp(shift == 0 ? x : ((x >> (shift - 1)) + 1) >> 1, -LIMIT, LIMIT);
  }

  static long root(long square) {
    long root = 0;
    for (long bit = LIMIT; bit > 0; bit >>= 1) {
      root += (root + bit) * (root + bit) <= square ? bit : 0;
    }
    return root;
  }
}
