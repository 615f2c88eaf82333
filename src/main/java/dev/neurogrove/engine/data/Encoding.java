package dev.neurogrove.engine.data;

/**
 * How an algorithm wants its rows coded.
 *
 * @param scaling how numeric inputs are scaled from the training rows
 * @param singleOutputForTwoClasses whether a two-class target has one thresholded output instead of two
 */
public record Encoding(Scaling scaling, boolean singleOutputForTwoClasses) {

  public enum Scaling {
    /** From -1 to 1. */
    RANGE,
    /** Mean 0 and deviation 1. */
    STANDARD
  }
}
