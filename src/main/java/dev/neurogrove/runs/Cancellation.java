package dev.neurogrove.runs;

import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.runs.execution.Attempt;
import dev.neurogrove.runs.execution.RunExecutor;
import dev.neurogrove.runs.execution.RunMemory;
import dev.neurogrove.runs.lifecycle.Claim;
import dev.neurogrove.runs.lifecycle.RunLifecycle;
import dev.neurogrove.runs.store.ProgressWatch;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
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

  private final JdbcClient jdbc;
  private final RunLifecycle lifecycle;
  private final RunExecutor executor;
  private final RunMemory memory;
  private final ProgressWatch watch;

  Cancellation(JdbcClient jdbc, RunLifecycle lifecycle, RunExecutor executor, RunMemory memory, ProgressWatch watch) {
    this.jdbc = jdbc;
    this.lifecycle = lifecycle;
    this.executor = executor;
    this.memory = memory;
    this.watch = watch;
  }

  public void cancelRun(UUID runId) {
    settle(lifecycle.requestCancelOfRun(runId));
  }

  public void cancelExperiment(UUID experimentId) {
    settle(lifecycle.requestCancelOfExperiment(experimentId));
  }

  /** Before the experiment is deleted. */
  public void abandonExperiment(UUID experimentId) {
    lifecycle.abandon(experimentId);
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

  /** Scores the checkpoint's best network. A run that this node could never hold is left to the next worker. */
  private void conclude(Claim run) {
    try (Reservation _ = memory.reserve(run)) {
      executor.execute(new Attempt(run), Workers.CALLER, () -> 0);
    } catch (ApiException refusal) {
      if (refusal.isPassing()) {
        throw refusal;
      }
    }
  }

  private List<Claim> unfinished(UUID[] runIds) {
    return jdbc.sql("select * from run where id = any (:ids) and finished_at is null").param("ids", runIds)
        .query((row, _) -> Claim.of(row)).list();
  }
}
