package dev.neurogrove.engine.data;

/** Arithmetic on outputs that are held as {@code [output][row]}. */
public final class Outputs {

  private Outputs() {}

  public static void add(float[][] sums, float[][] outputs, float share) {
    for (int output = 0; output < sums.length; output++) {
      for (int row = 0; row < sums[output].length; row++) {
        sums[output][row] += share * outputs[output][row];
      }
    }
  }

  /** Puts the outputs of some rows among those of all, from the given row on. */
  public static void copy(float[][] some, float[][] all, int first) {
    for (int output = 0; output < all.length; output++) {
      System.arraycopy(some[output], 0, all[output], first, some[output].length);
    }
  }

  public static float[][] select(float[][] outputs, int[] rows) {
    return new Patterns(0, new float[0][], outputs).select(rows).targets();
  }

  public static float[][] blend(float[][] first, float firstShare, float[][] second, float secondShare) {
    float[][] blend = new float[first.length][first[0].length];
    for (int output = 0; output < blend.length; output++) {
      for (int row = 0; row < blend[output].length; row++) {
        blend[output][row] = firstShare * first[output][row] + secondShare * second[output][row];
      }
    }
    return blend;
  }
}
