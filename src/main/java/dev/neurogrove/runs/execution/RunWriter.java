package dev.neurogrove.runs.execution;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.runs.metrics.WorkCounters;
import dev.neurogrove.runs.store.GenerationBlocks;
import dev.neurogrove.runs.store.ProgressWatch;
import dev.neurogrove.runs.store.RunResult;
import dev.neurogrove.runs.store.RunState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/** An attempt's access to its run. Every write passes the fence, and may be repeated if its answer was lost. */
@Component
class RunWriter {

  private static final String FENCE = """
      id = :id and lease is not distinct from :lease::uuid and finished_at is null""";

  /** The timeout frees the run's row if this node stalls between the statement and the commit of {@link #finish}. */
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
      select (select queued from progress where experiment_id = fenced.experiment_id),
        set_config('idle_in_transaction_session_timeout', '5s', true)
      from fenced""";
  private static final String WRITE_ALONE = WRITE.formatted(FENCE, GenerationBlocks.INSERT, "");
  private static final String WRITE_WITH_CHECKPOINT = WRITE.formatted(FENCE, GenerationBlocks.INSERT, """
      , saved as (
        insert into checkpoint select id, :engineVersion, :checkpoint from fenced
        on conflict (run_id) do update set engine_version = excluded.engine_version, content = excluded.content
      )""");

  private final JdbcClient jdbc;
  private final TransactionTemplate transactions;
  private final JsonMapper json;
  private final ProgressWatch watch;
  private final WorkCounters counters;

  RunWriter(JdbcClient jdbc, DataSource dataSource, JsonMapper json, ProgressWatch watch, WorkCounters counters) {
    this.jdbc = jdbc;
    this.transactions = new TransactionTemplate(new JdbcTransactionManager(dataSource));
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

  /** Ends the run. The models that {@code result} stores are kept only if the fence holds. */
  void finish(Advance advance, RunState state, Supplier<@Nullable RunResult> result, @Nullable String failure) {
    Integer queuedSiblings = transactions.execute(_ -> write(advance, state, null, result.get(), failure));
    counters.ended(state);
    if (Integer.valueOf(0).equals(queuedSiblings)) {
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

  private int write(Advance advance, RunState state, byte @Nullable [] checkpoint, @Nullable RunResult result,
      @Nullable String failure) {
    Map<String, Object> blocks = new HashMap<>();
    GenerationBlocks.bind(advance.generations(), blocks);
    return jdbc.sql(checkpoint == null ? WRITE_ALONE : WRITE_WITH_CHECKPOINT).params(blocks)
        .param("id", advance.claim().runId()).param("lease", advance.claim().lease())
        .param("state", state.label()).param("ended", state.ended()).param("storedBefore", advance.storedBefore())
        .param("stored", advance.storedBefore() + advance.generations().size()).param("fraction", advance.fraction())
        .param("cpuSeconds", advance.cpuSeconds()).param("failure", failure)
        .param("result", result == null ? null : json.writeValueAsString(result))
        .param("engineVersion", Search.ENGINE_VERSION).param("checkpoint", checkpoint)
        .query((row, _) -> row.getInt(1)).optional().orElseThrow(FencedOut::new);
  }
}
