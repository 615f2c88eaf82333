package dev.neurogrove.engine.algorithm.diversity;

import java.util.stream.IntStream;

/**
 * A population after its expansion. The children's arrays are written over by the next expansion.
 *
 * @param solutions any parents that stay, in their order, and then the children
 * @param parents how many of the solutions are parents
 * @param survivors how many of those parents came through the last trim
 * @param parentOf for each solution, the parent that it takes after; for a parent, itself
 */
public record Brood(float[][] solutions, int parents, int survivors, int[] parentOf) {

  /** A population that has no children yet. */
  public static Brood of(Population population) {
    return new Brood(population.solutions(), population.size(), population.survivors(),
        IntStream.range(0, population.size()).toArray());
  }

  public int size() {
    return solutions.length;
  }
}
