package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.fitness.table.Score;
import dev.neurogrove.engine.network.Network;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a search has found so far. The front is empty unless the algorithm keeps one. */
public record Outcome(Scored best, List<Scored> front, String fingerprint, long evaluations) {

  public record Scored(Network network, Score train, Score validation, Score test, @Nullable Double estimatedError) {}
}
