package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import dev.neurogrove.engine.algorithm.strategy.Headway;
import dev.neurogrove.engine.algorithm.strategy.SearchDistribution;
import org.jspecify.annotations.Nullable;

/**
 * One run of the evolution strategy on the numbers of one topology. It goes in stages. The first holds the deviation
 * up, which carries it over small bumps. Each further one lowers that floor, for as long as this pays.
 *
 * @param floor the least deviation in this stage
 * @param settling whether this stage has made no headway yet
 * @param best what it has found; none before its first generation
 */
record Tuning(Lineage lineage, Topology topology, int population, SearchDistribution distribution, Headway headway,
    double floor, boolean settling, @Nullable Solution best) {
  private static final int MOST_FLAT_GENERATIONS = 5;

  Tuning after(SearchDistribution learned, Headway made, Solution found) {
    return new Tuning(lineage, topology, population, learned, made, floor, settling && made.stale() > 0, found);
  }

  /** This tuning as it goes on, or null if it is stuck. */
  @Nullable
  Tuning continued(boolean noisy) {
    // Patience grows with the numbers to tune, and from one round of lineages to the next.
    double patience = (6 + topology.genes().size() / 2.0) * (1 + lineage.round()) * (noisy ? 2 : 1);
    if (headway.flat() >= MOST_FLAT_GENERATIONS) {
      return null;
    } else if (headway.stale() < patience) {
      return this;
    }
    return settling || lineage.scouting()
        ? null
        : new Tuning(lineage, topology, population, distribution.narrowed(0.5), headway.refreshed(),
            floor * 0.25, true, best);
  }
}
