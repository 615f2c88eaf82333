package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import dev.neurogrove.engine.algorithm.strategy.Headway;
import dev.neurogrove.engine.algorithm.strategy.SearchDistribution;
import org.jspecify.annotations.Nullable;

/**
 * One run of the evolution strategy on the numbers of one topology.
 *
 * @param best what it has found; none before its first generation
 */
record Tuning(Lineage lineage, Topology topology, int population, SearchDistribution distribution, Headway headway,
    @Nullable Solution best) {}
