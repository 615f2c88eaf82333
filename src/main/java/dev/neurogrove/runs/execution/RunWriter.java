package dev.neurogrove.runs.execution;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.models.ModelStore;
import dev.neurogrove.runs.metrics.WorkCounters;
import dev.neurogrove.runs.store.GenerationBlocks;
import dev.neurogrove.runs.store.ProgressWatch;
import dev.neurogrove.runs.store.RunState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** An attempt's access to its run. Every write passes the fence, and may be repeated if its answer was lost. */
@Component
class RunWriter {

  private static final String FENCE = """
      id = :id and lease is not distinct from :lease::uuid and finished_at is null""";

  /** One statement, so it takes one round trip, and a node that stalls holds no lock. */
  private static final String WRITE = """
      with fenced as (
        update run set state = :state, lease = case when :state = 'running' then lease end, generations = :stored,
          lost_attempts = case when generations < :stored then 0 else lost_attempts end, fraction = :fraction,
          cpu_seconds = :cpuSeconds, result = :result::json, failure = :failure,
          finished_at = case when :ended then clock_timestamp() end
        where %s and generations in (:storedBefore, :stored)
        returning id, experiment_id
      ), blocks as (
        %s
      ) %s
      select (select queued from progress where experiment_id = fenced.experiment_id) from fenced""";
  private static final String WRITE_WITH_MODELS = WRITE.formatted(FENCE, GenerationBlocks.INSERT,
      ", models as (" + ModelStore.INSERT + ")");
  private static final String WRITE_WITH_CHECKPOINT = WRITE.formatted(FENCE, GenerationBlocks.INSERT, """
      , saved as (
        insert into checkpoint select id, :engineVersion, :checkpoint from fenced
        on conflict (run_id) do update set engine_version = excluded.engine_version, content = excluded.content
      )""");

  private final JdbcClient jdbc;
  private final JsonMapper json;
  private final ProgressWatch watch;
  private final WorkCounters counters;

  RunWriter(JdbcClient jdbc, JsonMapper json, ProgressWatch watch, WorkCounters counters) {
    this.jdbc = jdbc;
    this.json = json;
    this.watch = watch;
    this.counters = counters;
  }

  /** What an attempt has done since its last write, when {@code storedBefore} generations were stored. */
  record Advance(Claim claim, int storedBefore, List<Generation> generations, double fraction, double cpuSeconds) {}

  record StoredCheckpoint(int engineVersion, byte[] content) {}

  Optional<StoredCheckpoint> checkpoint(Claim claim) {
    return jdbc.sql("select engine_version, content from checkpoint where run_id = ?").param(claim.runId())
        .query((row, _) -> new StoredCheckpoint(row.getInt(1), row.getBytes(2))).optional();
  }

  /** Leaves the run running, or puts it back in the queue. New generations need their checkpoint. */
  void save(Advance advance, RunState state, byte @Nullable [] checkpoint) {
    write(advance, state, checkpoint, null, null);
  }

  /** Ends the run. Its models are kept only if the fence holds. */
  void finish(Advance advance, RunState state, Results.@Nullable Harvest harvest, @Nullable String failure) {
    int queuedSiblings = write(advance, state, null, harvest, failure);
    counters.ended(state);
    if (queuedSiblings == 0) {
      watch.wake();
    }
  }

  /** Forgets the run's generations, so that it can start over. */
  void reset(Claim claim, String notice) {
    List<Integer> fenced = jdbc.sql("""
        with fenced as (update run set generations = 0, fraction = 0, notice = :notice where %s returning id),
          blocks as (delete from generation_block where run_id = (select id from fenced)),
          saved as (delete from checkpoint where run_id = (select id from fenced))
        select 1 from fenced""".formatted(FENCE))
        .param("id", claim.runId()).param("lease", claim.lease()).param("notice", notice)
        .query((row, _) -> row.getInt(1)).list();
    if (fenced.isEmpty()) {
      throw new FencedOut();
    }
  }

  private int write(Advance advance, RunState state, byte @Nullable [] checkpoint, Results.@Nullable Harvest harvest,
      @Nullable String failure) {
    Map<String, Object> blocks = new HashMap<>();
    GenerationBlocks.bind(advance.generations(), blocks);
    return jdbc.sql(checkpoint == null ? WRITE_WITH_MODELS : WRITE_WITH_CHECKPOINT).params(blocks)
        .params((harvest == null ? ModelStore.Unsaved.NONE : harvest.models()).parameters())
        .param("id", advance.claim().runId()).param("lease", advance.claim().lease())
        .param("state", state.label()).param("ended", state.ended()).param("storedBefore", advance.storedBefore())
        .param("stored", advance.storedBefore() + advance.generations().size()).param("fraction", advance.fraction())
        .param("cpuSeconds", advance.cpuSeconds()).param("failure", failure)
        .param("result", harvest == null ? null : json.writeValueAsString(harvest.result()))
        .param("engineVersion", Search.ENGINE_VERSION).param("checkpoint", checkpoint)
        .query((row, _) -> row.getInt(1)).optional().orElseThrow(FencedOut::new);
  }
}
