package dev.neurogrove.runs.lifecycle;

import static dev.neurogrove.runs.lifecycle.Transition.CANCEL;
import static dev.neurogrove.runs.lifecycle.Transition.FAIL;
import static dev.neurogrove.runs.lifecycle.Transition.RETURN;

import dev.neurogrove.runs.metrics.WorkCounters;
import dev.neurogrove.runs.store.ProgressWatch;
import dev.neurogrove.runs.store.RunState;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/**
 * The only writer of runs. Each change is one statement, made of a {@link Transition}. Within that statement the
 * trigger {@code follow_runs} updates what merely mirrors the runs: their tasks, checkpoints and experiments' totals.
 * Runs are locked in the order of their numbers and before those totals, so nothing can deadlock.
 */
@Service
public class RunLifecycle {

  private static final int MAX_LOST_ATTEMPTS = 5;

  private final JdbcClient jdbc;
  private final JdbcClient queueJdbc;
  private final JsonMapper json;
  private final ProgressWatch watch;
  private final WorkCounters counters;

  RunLifecycle(JdbcClient jdbc, QueuePool queue, JsonMapper json, ProgressWatch watch, WorkCounters counters) {
    this.jdbc = jdbc;
    this.queueJdbc = JdbcClient.create(queue.dataSource());
    this.json = json;
    this.watch = watch;
    this.counters = counters;
  }

  /** Creates an experiment's runs, queued in this order, and gives their ids. */
  public List<UUID> create(UUID experimentId, List<NewRun> runs) {
    jdbc.sql("insert into progress (experiment_id, queued) values (?, ?)").params(experimentId, runs.size()).update();
    return jdbc
        .sql(
            """
                insert into run (id, experiment_id, problem, arm, repetition, last_generation, memory_bytes, helper_bytes, number)
                select gen_random_uuid(), :experimentId, * from unnest(:problems::text[], :arms::text[], :repetitions::int4[],
                  :lasts::int4[], :bytes::int8[], :helperBytes::int8[]) with ordinality
                returning id""")
        .param("experimentId", experimentId)
        .param("problems", runs.stream().map(NewRun::problem).toArray(String[]::new))
        .param("arms", runs.stream().map(NewRun::arm).toArray(String[]::new))
        .param("repetitions", runs.stream().mapToInt(NewRun::repetition).toArray())
        .param("lasts", runs.stream().mapToInt(NewRun::lastGeneration).toArray())
        .param("bytes", runs.stream().mapToLong(NewRun::memoryBytes).toArray())
        .param("helperBytes", runs.stream().mapToLong(NewRun::helperBytes).toArray())
        .query((row, _) -> row.getObject(1, UUID.class)).list();
  }

  /** Lets runs that have just been created take over from earlier ones. */
  public void reuse(UUID experimentId, List<Reuse> reuses) {
    if (!reuses.isEmpty()) {
      jdbc.sql(Reuse.STATEMENT).params(Reuse.parameters(experimentId, reuses)).update();
      jdbc.sql("update progress set reused_work = work where experiment_id = ?").param(experimentId).update();
    }
  }

  /** Keeps the checkpoint at which a run is about to succeed, from which a longer run can go on. */
  public void keepLast(Claim claim, byte[] checkpoint) {
    jdbc.sql("""
        insert into last_checkpoint select id, :content from run where %s and %s
        on conflict (run_id) do update set content = excluded.content"""
        .formatted(Advance.FENCE, Transition.ADVANCE.guard()))
        .param("id", claim.runId()).param("lease", claim.lease()).param("content", checkpoint).update();
  }

  /** Starts the most deserving run on a node that has {@code mostBytes} for its runs, and picks its task. */
  public Optional<Claim> startNext(String node, long mostBytes, long freeBytes, Duration turn) {
    return queueJdbc.sql(NextRun.START_NEXT).param("node", node).param("now", OffsetDateTime.now(ZoneOffset.UTC))
        .param("mostBytes", mostBytes).param("freeBytes", freeBytes).param("turnMillis", turn.toMillis())
        .query((row, _) -> Claim.of(row)).optional();
  }

  /** Tells the users of runs that a node leaves to larger ones why they wait, since there may be no larger one. */
  public void noteTooLarge(long mostBytes) {
    queueJdbc.sql("""
        update run set notice = :notice || ': it needs about ' || (memory_bytes >> 20) || ' MB, and one has ' || :has
        where id = any (array(
          select id from run where experiment_id = any (array(
            select experiment_id from progress where finished_at is null and queued > 0))
          and state between 'queued' and 'queued' and memory_bytes > :mostBytes and notice is null
          limit 1000 for no key update skip locked))""").param("notice", NextRun.TOO_LARGE_NOTICE)
        .param("has", (mostBytes >> 20) + " MB.").param("mostBytes", mostBytes).update();
  }

  /** A move after which the run goes on. New generations need their checkpoint. */
  public void save(Advance advance, Transition move, byte @Nullable [] checkpoint) {
    Map<String, @Nullable Object> parameters = advance.parameters();
    parameters.put("checkpoint", checkpoint);
    fenced(jdbc.sql(Advance.statement(move, checkpoint != null)).params(parameters));
  }

  /** A move that ends the run. Its models are kept only if the fence holds. */
  public void end(Advance advance, Transition move, @Nullable Harvest harvest, @Nullable String failure) {
    Map<String, @Nullable Object> parameters = advance.parameters();
    parameters.put("failure", failure);
    if (harvest != null) {
      parameters.putAll(harvest.models().parameters());
      parameters.put("result", json.writeValueAsString(harvest.result()));
    }
    int queuedSiblings = fenced(jdbc.sql(Advance.statement(move, false)).params(parameters));
    counters.ended(move.to());
    if (queuedSiblings == 0) {
      watch.wake();
    }
  }

  /** Returns a waiting run to the queue if its clients have answered everything. */
  public void wakeRun(UUID runId) {
    wake("id = :id", runId);
  }

  /** The same for each of an experiment's runs. */
  public void wakeExperiment(UUID experimentId) {
    wake("experiment_id = :id and state between 'running' and 'running'", experimentId);
  }

  /** It need not wait for the disk, since an ask that finds nothing to do wakes the runs again. */
  private void wake(String which, UUID id) {
    jdbc.sql("""
        update run set %s where id = any (array(
          select id from run where %s and %s
            and (cancel_requested or not exists (select from batch where run_id = run.id and not answered))
          for no key update skip locked))
        returning set_config('synchronous_commit', 'off', true), pg_notify('neurogrove', 'queued ')"""
        .formatted(Transition.WAKE.effect(), which, Transition.WAKE.guard())).param("id", id).query(_ -> {});
  }

  /** Forgets the run's generations, so that it can start over. */
  public void reset(Claim claim, String notice) {
    fenced(jdbc.sql("""
        with fenced as (
          update run set generations = 0, fraction = 0, notice = :notice where %s and %s returning id
        ), blocks as (delete from generation_block where run_id = (select id from fenced)),
          saved as (delete from checkpoint where run_id = (select id from fenced))
        select 1 from fenced""".formatted(Advance.FENCE, Transition.ADVANCE.guard()))
        .param("id", claim.runId()).param("lease", claim.lease()).param("notice", notice));
  }

  /** Puts a run that lacked memory back in the queue, to start next time with so much set aside for it. */
  public void returnForMemory(Claim claim, long bytes) {
    fenced(jdbc.sql("update run set %s, memory_bytes = :bytes where %s and %s returning 1"
        .formatted(RETURN.effect(), Advance.FENCE, RETURN.guard()))
        .param("id", claim.runId()).param("lease", claim.lease()).param("bytes", bytes));
  }

  /** Counts an attempt that ran out of memory although it had all that its node gives to runs. */
  public void loseToMemory(Claim claim) {
    lose(claim.runId(), claim.attempt(), Duration.ZERO, "The run ran out of memory " + MAX_LOST_ATTEMPTS + " times in "
        + "a row, with all that its worker gives to runs. Use a smaller population, network or data set, or start the "
        + "worker with a larger heap (-Xmx).");
  }

  /**
   * Takes a run from an attempt whose heartbeats have stopped, unless that attempt is over. It waits for the grace
   * after the database's start: then all heartbeats are old, and the living need time to send new ones.
   */
  public boolean takeOver(UUID runId, long attempt, Duration grace) {
    boolean taken = lose(runId, attempt, grace, "Given up after " + MAX_LOST_ATTEMPTS + " attempts in a row lost their "
        + "worker before a new checkpoint. Look in the workers' logs for why they stop: too little memory is the usual "
        + "cause.");
    if (taken) {
      counters.tookOver();
    }
    return taken;
  }

  /** Returns the run to the queue, or fails it if too many attempts in a row were lost. */
  private boolean lose(UUID runId, long attempt, Duration grace, String failure) {
    for (Transition move : List.of(RETURN, FAIL)) {
      if (queueJdbc.sql("""
          update run set %s, lost_attempts = lost_attempts + 1, failure = :failure
          where id = :id and attempts = :attempt and %s and (lost_attempts + 1 >= :most) = :last
            and now() > pg_postmaster_start_time() + :graceMillis * interval '1 millisecond'"""
          .formatted(move.effect(), move.guard())).param("id", runId).param("attempt", attempt)
          .param("most", MAX_LOST_ATTEMPTS).param("last", move == FAIL).param("failure", move == FAIL ? failure : null)
          .param("graceMillis", grace.toMillis()).update() > 0) {
        if (move == FAIL) {
          counters.ended(RunState.FAILED);
        }
        return true;
      }
    }
    return false;
  }

  /** Asks a run to end, and gives its id unless it has. */
  public UUID[] requestCancelOfRun(UUID runId) {
    return requestCancel("id", runId, false);
  }

  /** Asks an experiment's runs to end, and gives the ids of those that have yet to. */
  public UUID[] requestCancelOfExperiment(UUID experimentId) {
    return requestCancel("experiment_id", experimentId, false);
  }

  /** Ends an experiment's runs at once and keeps no model of them, before it is deleted. Their workers let go. */
  public void abandon(UUID experimentId) {
    requestCancel("experiment_id", experimentId, true);
  }

  /** A run that has no worker and no generation to keep ends here. */
  private UUID[] requestCancel(String column, UUID id, boolean atOnce) {
    return jdbc.sql("""
        with locked as materialized (
          select id, :atOnce or (lease is null and generations = 0) as ends from run
          where %s = :id and %s order by number for update
        ), ended as (
          update run set cancel_requested = true, %s where id = any (array(select id from locked where ends))
        )
        update run set cancel_requested = true where id = any (array(select id from locked where not ends))
        returning id""".formatted(column, CANCEL.guard(), CANCEL.effect())).param("id", id).param("atOnce", atOnce)
        .query(UUID.class).list().stream().toArray(UUID[]::new);
  }

  private static int fenced(JdbcClient.StatementSpec write) {
    return write.query((row, _) -> row.getInt(1)).optional().orElseThrow(FencedOut::new);
  }
}
