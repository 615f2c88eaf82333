package dev.neurogrove.runs.queue;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.neurogrove.platform.database.Signals;
import dev.neurogrove.platform.database.StorageRoom;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.runs.lifecycle.NewRun;
import dev.neurogrove.runs.lifecycle.Reuse;
import dev.neurogrove.runs.lifecycle.RunLifecycle;
import dev.neurogrove.runs.store.ProgressRepository;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Where an experiment's runs enter. */
@Service
public class RunQueue {

  private final JdbcClient jdbc;
  private final SchedulerClient scheduler;
  private final ProgressRepository progress;
  private final RunLifecycle lifecycle;
  private final StorageRoom room;
  private final Worker worker;
  private final int capacity;

  RunQueue(JdbcClient jdbc, DataSource dataSource, ProgressRepository progress, RunLifecycle lifecycle,
      StorageRoom room, Worker worker, Signals signals, @Value("${neurogrove.queue.max-runs}") int capacity) {
    this.jdbc = jdbc;
    this.scheduler = SchedulerClient.Builder.create(new TransactionAwareDataSourceProxy(dataSource))
        .jdbcCustomization(new PostgreSqlJdbcCustomization(false, false)).build();
    this.progress = progress;
    this.lifecycle = lifecycle;
    this.room = room;
    this.worker = worker;
    this.capacity = capacity;
    signals.on("queued", _ -> worker.wake());
  }

  /** Queues the runs, in this order, with the transaction that stores their experiment. */
  @Transactional(propagation = Propagation.MANDATORY)
  public void enqueue(UUID experimentId, List<NewRun> runs, List<Reuse> reuses) {
    room.require(StorageRoom.Kind.RUNS);
    makeSureOfRoom(runs.size());
    List<TaskInstance<?>> tasks = lifecycle.create(experimentId, runs).stream()
        .<TaskInstance<?>>map(id -> new TaskInstance<>(Worker.TASK, id.toString())).toList();
    scheduler.scheduleBatch(tasks, Instant.now());
    lifecycle.reuse(experimentId, reuses);
    TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
      @Override
      public void afterCommit() {
        worker.wake();
      }
    });
  }

  /** Submissions take this lock in turn, so that two cannot both fill the last room. A stalled node loses it. */
  private void makeSureOfRoom(int wanted) {
    jdbc.sql("select set_config('idle_in_transaction_session_timeout', '10s', true), "
        + "pg_advisory_xact_lock('progress'::regclass::oid::int8)").query().singleRow();
    long unfinished = progress.unfinishedRuns();
    if (unfinished + wanted > capacity) {
      throw new ApiException(HttpStatus.TOO_MANY_REQUESTS, "The queue holds " + unfinished + " unfinished runs and has "
          + "room for " + capacity + ", so " + wanted + " more do not fit. Try again later, or cancel an experiment.")
          .retryAfter(Duration.ofSeconds(30));
    }
  }
}
