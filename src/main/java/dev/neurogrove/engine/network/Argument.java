package dev.neurogrove.engine.network;

/**
 * How a node function makes its curve's argument, {@code scale * a + shift}, from the bias θ and the shape c. Each way
 * is a few bits that switch terms on, because a branch on a random function mispredicts, and because C2 can then
 * work out many neurons in one vector.
 */
final class Argument {

  /** The scale's terms: two bits of halves, θ, c and 1 / √c. */
  static final int HALF = 1;
  static final int ONE = 2;
  static final int TIMES_BIAS = 1 << 2;
  static final int TIMES_SHAPE = 1 << 3;
  static final int BY_WIDTH = 1 << 4;
  /** The shift's terms: θ, and θ times the scale. */
  static final int PLUS_BIAS = 1 << 5;
  static final int PLUS_SCALED_BIAS = 1 << 6;

  private Argument() {}

  static float scale(int terms, float bias, float shape) {
    float width = (float) Math.sqrt(Math.abs(shape) + Float.MIN_NORMAL);
    return (terms & (HALF | ONE)) * 0.5f + on(terms, TIMES_BIAS) * bias + on(terms, TIMES_SHAPE) * shape
        + on(terms, BY_WIDTH) / width;
  }

  static float shift(int terms, float bias, float scale) {
    return bias * (on(terms, PLUS_BIAS) + on(terms, PLUS_SCALED_BIAS) * scale);
  }

  /** 1 or 0. */
  static float on(int terms, int term) {
    return (terms & term) * (1f / term);
  }
}
