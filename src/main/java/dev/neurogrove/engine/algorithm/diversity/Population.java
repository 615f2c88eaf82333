package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;

/**
 * The solutions of one segment between two generations.
 *
 * @param survivors how many came through the trim; they stand first, best first, and the rest are random padding
 */
public record Population(float[][] solutions, Cost[] costs, int survivors) {

  /** The first population, which is all padding. */
  public static Population random(Segment segment, int size, RandomStream random) {
    return padded(new float[size][], new Cost[size], 0, segment, random);
  }

  /** Fills the places after the survivors with random solutions. Until they are scored, they cost the most. */
  static Population padded(float[][] solutions, Cost[] costs, int survivors, Segment segment, RandomStream random) {
    for (int place = survivors; place < solutions.length; place++) {
      solutions[place] = segment.random(random);
    }
    Arrays.fill(costs, survivors, costs.length, Cost.WORST);
    return new Population(solutions, costs, survivors);
  }

  public int size() {
    return solutions.length;
  }
}
