package dev.neurogrove.engine.algorithm.memetic;

/** Arithmetic on outputs that are held as {@code [output][row]}. */
final class Outputs {

  private Outputs() {}

  static float[][] blend(float[][] first, float firstShare, float[][] second, float secondShare) {
    float[][] blend = new float[first.length][first[0].length];
    for (int output = 0; output < blend.length; output++) {
      for (int row = 0; row < blend[output].length; row++) {
        blend[output][row] = firstShare * first[output][row] + secondShare * second[output][row];
      }
    }
    return blend;
  }
}
