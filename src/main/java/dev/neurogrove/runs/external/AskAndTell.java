package dev.neurogrove.runs.external;

import dev.neurogrove.platform.database.Signals;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.platform.web.Hangups;
import dev.neurogrove.runs.lifecycle.RunLifecycle;
import dev.neurogrove.runs.store.ProgressRepository;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Service;

/** Hands networks out, takes their fitness in, and returns a run to the queue when its round is answered. */
@Service
class AskAndTell {
  /** Finds what no signal announces: networks whose time has run out. */
  private static final Duration POLL = Duration.ofSeconds(1);
  /** An answer ends with the batch that takes it past this. */
  private static final int ANSWER_BYTES = 2 * Rounds.BATCH_BYTES;

  private final Batches batches;
  private final RunLifecycle lifecycle;
  private final ProgressRepository progress;
  private final MemoryBudget budget;
  private final Signals signals;
  /** The asks that wait on this node, each with its experiment. */
  private final Map<Semaphore, String> waiting = new ConcurrentHashMap<>();

  AskAndTell(Batches batches, RunLifecycle lifecycle, ProgressRepository progress, MemoryBudget budget,
      Signals signals) {
    this.batches = batches;
    this.lifecycle = lifecycle;
    this.progress = progress;
    this.budget = budget;
    this.signals = signals;
    signals.on("askable", experiment -> waiting.forEach((news, itsExperiment) -> {
      if (itsExperiment.equals(experiment)) {
        news.release();
      }
    }));
  }

  record Asked(
  // @formatter:off
      @Schema(description = "Empty if none was free in time: ask again.") List<Evaluation> items,
      @Schema(description = "Whether the experiment has ended, so that no more will come.") boolean done) {}
  // @formatter:on

  Asked ask(UUID experimentId, int most, Duration wait, Duration timeout) throws InterruptedException {
    long deadline = System.nanoTime() + wait.toNanos();
    Semaphore news = new Semaphore(0);
    Reservation memory = budget.reserve(0, "Handing out networks").untilAnswered();
    waiting.put(news, experimentId.toString());
    try {
      while (true) {
        List<Evaluation> items = take(experimentId, most, timeout, memory);
        if (!items.isEmpty()) {
          return new Asked(items, false);
        } else if (progress.get(experimentId).done()) {
          return new Asked(items, true);
        }
        long left = deadline - System.nanoTime();
        if (left <= 0 || !news.tryAcquire(Math.min(left, POLL.toNanos()), TimeUnit.NANOSECONDS)) {
          // A node may have died between storing a round's last answer and returning its run to the queue.
          lifecycle.wakeExperiment(experimentId);
        }
        news.drainPermits();
        if (left <= 0 || !signals.isRunning() || Hangups.clientHasLeft()) {
          return new Asked(items, false);
        }
      }
    } finally {
      waiting.remove(news);
    }
  }

  /** Gives the number of answers that were new. */
  int tell(UUID experimentId, TellBody told) {
    List<Batches.Answered> answered = told.answers.entrySet().stream()
        .flatMap(batch -> batches.answer(experimentId, batch.getKey(), batch.getValue()).stream()).toList();
    if (answered.isEmpty()) {
      progress.get(experimentId);
    }
    answered.stream().filter(Batches.Answered::complete).map(Batches.Answered::runId).distinct()
        .forEach(lifecycle::wakeRun);
    return answered.stream().mapToInt(Batches.Answered::accepted).sum();
  }

  private List<Evaluation> take(UUID experimentId, int most, Duration timeout, Reservation memory) {
    List<Evaluation> items = new ArrayList<>();
    // A batch's bytes come from the database as hexadecimal text at worst, and are then decoded and cut up.
    memory.resize(ANSWER_BYTES + 3L * Rounds.BATCH_BYTES);
    long bytes = 0;
    while (items.size() < most && bytes < ANSWER_BYTES) {
      List<Evaluation> more = batches.take(experimentId, most - items.size(), timeout.toMillis() / 1000.0);
      if (more.isEmpty()) {
        break;
      }
      items.addAll(more);
      bytes += more.stream().mapToLong(item -> item.network().length()).sum();
    }
    memory.resize(bytes);
    return items;
  }
}
