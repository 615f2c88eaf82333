package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.engine.fitness.Scores;
import dev.neurogrove.engine.network.Network;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search has found so far. The front is empty unless the algorithm keeps one.
 *
 * @param totals the problem's measures of the whole run
 */
public record Outcome(Scored best, List<Scored> front, String fingerprint, long evaluations, Score totals) {

  public record Scored(Network network, Scores scores, @Nullable Double estimatedError) {}
}
