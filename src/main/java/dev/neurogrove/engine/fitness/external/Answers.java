package dev.neurogrove.engine.fitness.external;

import org.jspecify.annotations.Nullable;

/** What clients have told one run. */
public interface Answers {
  /** The fitness of each of the round's networks, NaN where its evaluation failed. Null until all are known. */
  double @Nullable [] to(Round round);
}
