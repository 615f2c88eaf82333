package dev.neurogrove.runs.queue;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.Polls;
import dev.neurogrove.runs.compute.ComputePool;
import dev.neurogrove.runs.execution.Attempt;
import dev.neurogrove.runs.execution.RunExecutor;
import dev.neurogrove.runs.execution.RunMemory;
import dev.neurogrove.runs.execution.WorkerSettings;
import dev.neurogrove.runs.lifecycle.QueuePool;
import dev.neurogrove.runs.lifecycle.RunLifecycle;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/**
 * This node's db-scheduler: it polls for runs while threads are free, sends their heartbeats, and finds those of dead
 * nodes. A node with no threads only does the last.
 */
@Component
class Worker implements SmartLifecycle {

  static final String TASK = "run";

  private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(200);
  private static final Duration HAND_BACK_WAIT = Duration.ofSeconds(5);
  /** The scheduler looks for the dead every second heartbeat, so a takeover takes at most two more than these. */
  private static final int MISSED_HEARTBEATS = 8;

  private final RunLifecycle lifecycle;
  private final RunExecutor executor;
  private final RunMemory memory;
  private final WorkerSettings settings;
  private final HeldRuns held;
  private final ComputePool pool;
  private final ScheduledExecutorService housekeeper = Executors.newScheduledThreadPool(3,
      Thread.ofPlatform().daemon().name("queue-housekeeper-", 0).factory());
  private final Scheduler scheduler;
  private volatile boolean running;

  Worker(RunLifecycle lifecycle, QueuePool connections, HeldRuns held, RunExecutor executor, RunMemory memory,
      MemoryBudget budget, Polls polls, WorkerSettings settings) {
    this.lifecycle = lifecycle;
    this.held = held;
    this.executor = executor;
    this.memory = memory;
    this.settings = settings;
    pool = new ComputePool(settings.threadCount(), budget);
    polls.paceWhile(held::any);
    int slots = Math.max(1, settings.threadCount());
    // The database releases or removes a task with its run, so no handler touches it. An attempt that could not store
    // its end leaves the task picked, and without heartbeats it is soon found dead.
    var task = Tasks.custom(TASK, Attempt.class).onFailure((_, _) -> {})
        .onDeadExecution((dead, _) -> takeOver(dead.getExecution())).execute((instance, _) -> run(instance.getData()));
    scheduler = Scheduler.create(connections.dataSource(), task).jdbcCustomization(new FairPicking(held))
        .schedulerName(new SchedulerName.Fixed(nodeName()))
        .threads(slots).executorService(escorts(slots)).housekeeperExecutor(housekeeper)
        .pollUsingLockAndFetch(0, 1).pollingInterval(POLL_INTERVAL).shutdownMaxWait(HAND_BACK_WAIT)
        .heartbeatInterval(settings.takeover().dividedBy(MISSED_HEARTBEATS + 2))
        .missedHeartbeatsLimit(MISSED_HEARTBEATS).build();
    if (settings.threadCount() == 0) {
      scheduler.pause();
    }
  }

  private static String nodeName() {
    return new SchedulerName.Hostname().getName() + "/" + ProcessHandle.current().pid();
  }

  /** Looks for runs now instead of at the next poll. */
  void wake() {
    scheduler.triggerCheckForDueExecutions();
  }

  /**
   * The scheduler's threads only wait for the pool. Heartbeats start when one of them does, and must not depend on a
   * compute thread finishing the task with which it is helping another run.
   */
  private ExecutorService escorts(int count) {
    return new ThreadPoolExecutor(count, count, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(),
        Thread.ofPlatform().daemon().name("queue-escort-", 0).factory()) {
      @Override
      protected void afterExecute(Runnable run, @Nullable Throwable failure) {
        wake();
      }
    };
  }

  private CompletionHandler<Attempt> run(Attempt attempt) {
    try (Reservation _ = memory.reserve(attempt.claim())) {
      pool.submit(attempt::interrupted, attempt.claim().helperBytes(),
          workers -> executor.execute(attempt, workers, workers::cpuSeconds)).join();
    } catch (ApiException refusal) {
      LOG.debug("Run {} goes back to the queue: {}", attempt.claim().runId(), refusal.getMessage());
      lifecycle.returnForMemory(attempt.claim(), attempt.claim().memoryBytes());
    } finally {
      held.release(attempt);
    }
    return (_, _) -> {};
  }

  private void takeOver(Execution dead) {
    if (lifecycle.takeOver(UUID.fromString(dead.getId()), dead.version, settings.takeover().dividedBy(2))) {
      LOG.warn("Run {} lost attempt {} on {}", dead.getId(), dead.version, dead.pickedBy);
      wake();
    }
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored")
  public void start() {
    scheduler.start();
    long interval = HeldRuns.CHECK_INTERVAL.toMillis();
    housekeeper.scheduleWithFixedDelay(held::check, interval, interval, TimeUnit.MILLISECONDS);
    long turn = Math.max(interval, settings.turn().toMillis());
    housekeeper.scheduleWithFixedDelay(held::noteTooLarge, turn, turn, TimeUnit.MILLISECONDS);
    running = true;
  }

  @Override
  public void stop() {
    running = false;
    held.drain();
    scheduler.stop();
    pool.close();
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  /** A scheduler cannot start a second time. */
  @Override
  public boolean isPauseable() {
    return false;
  }
}
