package dev.neurogrove.engine.fitness;

import dev.neurogrove.engine.network.Network;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What networks are worth in one run: on a table, in a simulator, or as a client says. Nothing but costs flows back to
 * the algorithm. Like an algorithm it keeps only caches, and all else passes on in the {@link Standing}.
 */
public interface Fitness {

  Problem problem();

  /** Begins a generation. One that is dropped half-way is begun again, from the same standing. */
  Evaluator begin(int generation, @Nullable Standing before);

  /** Scores a network of the result, or of its front. */
  Scores score(Network network, Standing last);

  /** The front to report, from the algorithm's. A fitness that keeps a champion of its own may have to mend it. */
  default List<Network> front(List<Network> proposed, Standing last) {
    return proposed;
  }

  /** Measures of the whole run, such as the steps that it simulated. */
  default Score totals(Standing last) {
    return Score.EMPTY;
  }

  /** Serves one generation. */
  interface Evaluator {

    /** The costs of one round's networks, in their order. It may throw to drop the generation, if it has to wait. */
    Cost[] costs(Candidates networks);

    /**
     * Ends the generation.
     *
     * @param best what the algorithm takes for its best network so far; the same object for as long as it stays so
     * @param bestCost the lowest cost in the population
     * @param meanCost the mean of its finite costs
     */
    Standing end(Network best, double bestCost, double meanCost);
  }
}
