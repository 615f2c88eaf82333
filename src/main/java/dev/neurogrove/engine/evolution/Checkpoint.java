package dev.neurogrove.engine.evolution;

/**
 * Everything that a search needs to go on after a generation.
 *
 * @param state the algorithm's own state
 * @param last the metrics of the last finished generation
 * @param history a hash of the metrics of all generations so far
 * @param lowestCost the lowest cost of any generation so far
 * @param staleGenerations how many generations have passed since that cost fell
 * @param seconds the time spent in finished generations
 */
public record Checkpoint<S>(S state, Generation last, byte[] history, double lowestCost, int staleGenerations,
    double seconds) {}
