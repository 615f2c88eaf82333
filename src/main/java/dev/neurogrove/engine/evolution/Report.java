package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.fitness.Measurement;
import dev.neurogrove.engine.network.Network;
import java.util.List;

/**
 * What an algorithm says of a generation.
 *
 * @param best the best network so far; while it is the same object, it is not scored again
 * @param evaluations those asked for so far, cached or not
 * @param bestCost the lowest cost in this generation's population
 * @param meanCost the mean of the population's finite costs
 * @param measurements whatever else the method measures, such as the change in each layer
 * @param last whether the method has nothing more to do
 */
public record Report(Network best, long evaluations, double bestCost, double meanCost, List<Measurement> measurements,
    boolean last) {}
