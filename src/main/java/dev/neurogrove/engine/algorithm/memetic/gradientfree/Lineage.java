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
record Lineage(int number, @Nullable Solution parent, double origin, int turn, int failures) {}
