package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.fitness.Standing;

/**
 * Everything that a search needs to go on after a generation.
 *
 * @param state the algorithm's own state
 * @param standing the fitness's own state
 * @param last the measures of the last finished generation
 * @param history a hash of the measures of all generations so far
 * @param lowestCost the lowest cost of any generation so far
 * @param staleGenerations how many generations have passed since that cost fell
 * @param seconds the time spent in finished generations
 */
public record Checkpoint<S>(S state, Standing standing, Generation last, byte[] history, double lowestCost,
    int staleGenerations, double seconds) {}
