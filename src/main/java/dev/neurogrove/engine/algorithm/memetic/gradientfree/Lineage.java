package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import org.jspecify.annotations.Nullable;

/**
 * A line of networks, each tuned from the last one that was worth keeping.
 *
 * @param number counts the lineages of the run, from 0
 * @param parent the last that was worth keeping; none while the first is tuned
 * @param origin the typical cost of the run's first generation, from which gains are measured
 * @param turn counts the extensions that were considered
 * @param failures the changes in a row that were not worth keeping
 */
record Lineage(int number, @Nullable Solution parent, double origin, int turn, int failures) {

  /** The first lineages only scout: each tunes the smallest network once, coarsely, since that is often enough. */
  static final int SCOUTS = 2;

  enum Kind {
    /** Grows from the smallest network. */
    GROWING,
    /** Grows from the best topology so far with its numbers forgotten, since growth may inherit a small network's trap. */
    FORGETTING,
    /** Prunes the best network step by step, which fills the front. */
    PRUNING
  }

  boolean scouting() {
    return number < SCOUTS && parent == null;
  }

  /** The last scout is the first lineage to grow, and from then on the kinds take turns. */
  Kind kind() {
    return Kind.values()[sinceScouts() % Kind.values().length];
  }

  int round() {
    return sinceScouts() / Kind.values().length;
  }

  private int sinceScouts() {
    return Math.max(0, number - (SCOUTS - 1));
  }
}
