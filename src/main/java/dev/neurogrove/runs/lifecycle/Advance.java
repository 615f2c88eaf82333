package dev.neurogrove.runs.lifecycle;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.models.ModelStore;
import dev.neurogrove.runs.store.GenerationBlocks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an attempt has done since its last write, when {@code storedBefore} generations were stored. */
public record Advance(Claim claim, int storedBefore, List<Generation> generations, double fraction,
    double cpuSeconds) {

  /** Holds for the attempt that has the run's lease, and for no other. */
  static final String FENCE = "id = :id and lease is not distinct from :lease::uuid";

  /**
   * Stores an advance and makes a move in one statement, which takes one round trip and leaves no lock with a node that
   * stalls. It may be repeated if its answer was lost. It answers with the number of siblings still queued.
   */
  static String statement(Transition move, boolean withCheckpoint) {
    return """
        with fenced as (
          update run set %s, generations = :stored, fraction = :fraction, cpu_seconds = :cpuSeconds,
            lost_attempts = case when generations < :stored then 0 else lost_attempts end,
            result = :result::json, failure = :failure
          where %s and %s and generations in (:storedBefore, :stored)
          returning id, experiment_id
        ), blocks as (%s), kept as (%s)
        select (select queued from progress where experiment_id = fenced.experiment_id) from fenced"""
        .formatted(move.effect(), FENCE, move.guard(), GenerationBlocks.insert("fenced"), withCheckpoint
            ? """
                insert into checkpoint select id, %d, :checkpoint from fenced
                on conflict (run_id) do update set engine_version = excluded.engine_version, content = excluded.content"""
                .formatted(Search.ENGINE_VERSION)
            : ModelStore.insert("fenced"));
  }

  /** Those of {@link #statement} for a write with no checkpoint, model, result or failure. */
  Map<String, @Nullable Object> parameters() {
    Map<String, Object> blocks = new HashMap<>();
    GenerationBlocks.bind(generations, blocks);
    Map<String, @Nullable Object> all = new HashMap<>(blocks);
    all.putAll(ModelStore.Unsaved.NONE.parameters());
    all.putAll(Map.of("id", claim.runId(), "storedBefore", storedBefore, "stored", storedBefore + generations.size(),
        "fraction", fraction, "cpuSeconds", cpuSeconds));
    all.put("lease", claim.lease());
    all.put("result", null);
    all.put("failure", null);
    return all;
  }
}
