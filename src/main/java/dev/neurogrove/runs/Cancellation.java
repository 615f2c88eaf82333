package dev.neurogrove.runs;

import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.runs.execution.Attempt;
import dev.neurogrove.runs.execution.Claim;
import dev.neurogrove.runs.execution.RunExecutor;
import dev.neurogrove.runs.store.ProgressWatch;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * Ends unfinished runs, and returns when they have ended. A running run is ended by its worker. One that waits with a
 * checkpoint, or whose worker does not answer, is ended here, so cancelling needs no worker at all.
 */
@Service
public class Cancellation {

  private static final Duration WORKERS_GRACE = Duration.ofSeconds(2);
  private static final Duration PAUSE = Duration.ofMillis(25);

  /** Rows are locked in one order and before the experiment's totals, as everywhere, so nothing can deadlock. */
  @SuppressWarnings("InlineFormatString")
  private static final String REQUEST = """
      update run set cancel_requested = true,
        state = case when :atOnce or (state = 'queued' and generations = 0) then 'cancelled' else state end,
        finished_at = case when :atOnce or (state = 'queued' and generations = 0) then now() end
      where id = any (array(select id from run where %s = :id and finished_at is null order by number for update))
      returning case when finished_at is null then id end""";

  private final JdbcClient jdbc;
  private final RunExecutor executor;
  private final ProgressWatch watch;

  Cancellation(JdbcClient jdbc, RunExecutor executor, ProgressWatch watch) {
    this.jdbc = jdbc;
    this.executor = executor;
    this.watch = watch;
  }

  public void cancelRun(UUID runId) {
    settle(request("id", runId, false));
  }

  public void cancelExperiment(UUID experimentId) {
    settle(request("experiment_id", experimentId, false));
  }

  /** Ends an experiment's runs at once and keeps no model of them, before it is deleted. Their workers let go. */
  public void abandonExperiment(UUID experimentId) {
    request("experiment_id", experimentId, true);
  }

  /** Gives the runs that have yet to end. */
  private UUID[] request(String column, UUID id, boolean atOnce) {
    return jdbc.sql(REQUEST.formatted(column)).param("id", id).param("atOnce", atOnce).query(UUID.class).list().stream()
        .filter(Objects::nonNull).toArray(UUID[]::new);
  }

  private void settle(UUID[] runIds) {
    Instant deadline = Instant.now().plus(WORKERS_GRACE);
    for (List<Claim> left = unfinished(runIds); !left.isEmpty(); left = unfinished(runIds)) {
      boolean late = Instant.now().isAfter(deadline);
      left.stream().filter(run -> late || run.lease() == null).forEach(this::conclude);
      if (late) {
        break;
      }
      LockSupport.parkNanos(PAUSE.toNanos());
    }
    watch.wake();
  }

  /** Scores the checkpoint's best network. One at a time, as this is outside the workers' memory budget. */
  private synchronized void conclude(Claim run) {
    executor.execute(new Attempt(run), Workers.CALLER, () -> 0);
  }

  private List<Claim> unfinished(UUID[] runIds) {
    return jdbc.sql("select * from run where id = any (:ids) and finished_at is null").param("ids", runIds)
        .query((row, _) -> Claim.of(row)).list();
  }
}
