package dev.neurogrove.engine.algorithm.netgen;

/**
 * A chromosome with the cost of the network that was trained from it.
 *
 * @param cost one minus the paper's fitness, or infinity where the outputs were not finite
 */
record Individual(long[] chromosome, double cost) {}
