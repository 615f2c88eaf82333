package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.network.Network;

/**
 * What an algorithm says of a generation.
 *
 * @param best the best network so far; while it is the same object, it is not scored again
 * @param evaluations those asked for so far, cached or not
 * @param bestCost the lowest cost in this generation's population; lower is better in every algorithm
 * @param meanCost the mean of the population's finite costs
 * @param layerChange per connection layer, the mean absolute change of the best solution's parameters; empty where
 *     there are no layers
 * @param last whether the method has nothing more to do
 */
public record Report(Network best, long evaluations, double bestCost, double meanCost, float[] layerChange,
    boolean last) {}
