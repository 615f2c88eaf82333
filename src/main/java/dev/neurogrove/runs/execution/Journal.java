package dev.neurogrove.runs.execution;

import dev.neurogrove.engine.evolution.Checkpoint;
import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.engine.evolution.StopRules;
import dev.neurogrove.platform.database.DatabaseErrors;
import dev.neurogrove.platform.memory.Watchdog;
import dev.neurogrove.runs.lifecycle.Advance;
import dev.neurogrove.runs.lifecycle.Claim;
import dev.neurogrove.runs.lifecycle.FencedOut;
import dev.neurogrove.runs.lifecycle.Harvest;
import dev.neurogrove.runs.lifecycle.RunLifecycle;
import dev.neurogrove.runs.lifecycle.Transition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;

/** Collects an attempt's generations, and stores them by elapsed time together with the checkpoint after them. */
final class Journal {

  private static final Logger LOG = LoggerFactory.getLogger(Journal.class);
  private static final Duration RETRY_PAUSE = Duration.ofMillis(500);
  /** A large checkpoint is written less often, so that writing takes about a twentieth of the time at most. */
  private static final int WORK_PER_WRITE = 20;
  private static final Duration LONGEST_INTERVAL = Duration.ofSeconds(30);

  private final RunLifecycle lifecycle;
  private final Checkpoints checkpoints;
  private final Attempt attempt;
  private final Claim claim;
  private final Duration interval;
  private final DoubleSupplier attemptCpuSeconds;
  private final List<Generation> pending = new ArrayList<>();
  private int stored;
  private double fraction;
  private long dueAt;

  Journal(RunLifecycle lifecycle, Checkpoints checkpoints, Attempt attempt, Duration interval,
      DoubleSupplier attemptCpuSeconds) {
    this.lifecycle = lifecycle;
    this.checkpoints = checkpoints;
    this.attempt = attempt;
    this.claim = attempt.claim();
    this.interval = interval;
    this.attemptCpuSeconds = attemptCpuSeconds;
    stored = claim.generations();
    dueAt = System.nanoTime() + interval.toNanos();
  }

  /** Where the last attempt left off; null for the beginning. */
  <S> @Nullable Checkpoint<S> restore(Class<S> stateType, @Nullable StopRules rules) {
    if (stored == 0) {
      return null;
    }
    Checkpoints.Stored saved = patiently(() -> checkpoints.find(claim.runId())).orElseThrow(FencedOut::new);
    String obstacle = "came from engine version " + saved.engineVersion() + ", and this is " + Search.ENGINE_VERSION;
    if (saved.engineVersion() == Search.ENGINE_VERSION) {
      try {
        Checkpoint<S> at = Checkpoints.decode(saved.content(), stateType);
        if (at.last().generation() != stored - 1) {
          throw new FencedOut();
        }
        fraction = fraction(at, rules);
        return at;
      } catch (JacksonException e) {
        LOG.warn("The checkpoint could not be read", e);
        obstacle = "could not be read";
      }
    }
    if (attempt.stopReason() != Attempt.Stop.CANCEL) {
      String notice = "The run started over from its seed, because its checkpoint " + obstacle + ".";
      write(() -> lifecycle.reset(claim, notice));
      stored = 0;
    }
    return null;
  }

  void add(Checkpoint<?> at, @Nullable StopRules rules) {
    pending.add(at.last());
    fraction = fraction(at, rules);
  }

  void saveIfDue(Checkpoint<?> at) {
    long began = System.nanoTime();
    if (began - dueAt >= 0) {
      save(at, Transition.ADVANCE);
      long now = System.nanoTime();
      dueAt = now + Math.max(interval.toNanos(), Math.min(WORK_PER_WRITE * (now - began), LONGEST_INTERVAL.toNanos()));
    }
  }

  void handBack(@Nullable Checkpoint<?> at) {
    save(at, Transition.RETURN);
  }

  /** The clients may answer before the run waits, and their tell then finds nothing to wake. */
  void awaitAnswers(@Nullable Checkpoint<?> at) {
    save(at, Transition.WAIT);
    write(() -> lifecycle.wakeRun(claim.runId()));
  }

  /** A run that never had to write a checkpoint is about as quickly run again as continued, so it keeps none. */
  void keepIfLong(Checkpoint<?> last) {
    if (stored > 0) {
      byte[] checkpoint = Checkpoints.encode(last);
      write(() -> lifecycle.keepLast(claim, checkpoint));
    }
  }

  void finish(Transition move, @Nullable Harvest harvest, @Nullable String failure) {
    write(() -> lifecycle.end(advance(), move, harvest, failure));
  }

  double cpuSeconds() {
    return claim.cpuSeconds() + attemptCpuSeconds.getAsDouble();
  }

  /** Waits out a database that is away, unless the attempt is to end anyway: then its run is taken over later. */
  <T> T patiently(Supplier<T> call) {
    for (boolean first = true;; first = false) {
      try {
        return call.get();
      } catch (RuntimeException e) {
        if (!DatabaseErrors.unavailable(e) || Watchdog.lackedMemory(e) || attempt.stopReason() != null) {
          throw e;
        } else if (first) {
          LOG.warn("Waiting for the database: {}", e.getMessage());
        }
        LockSupport.parkNanos(RETRY_PAUSE.toNanos());
      }
    }
  }

  private void save(@Nullable Checkpoint<?> at, Transition move) {
    byte[] checkpoint = at == null || pending.isEmpty() ? null : Checkpoints.encode(at);
    write(() -> lifecycle.save(advance(), move, checkpoint));
    stored += pending.size();
    pending.clear();
  }

  void write(Runnable statement) {
    patiently(() -> {
      statement.run();
      return true;
    });
  }

  private Advance advance() {
    return new Advance(claim, stored, pending, fraction, cpuSeconds());
  }

  /** By whichever of the run's budgets is nearest its end. */
  private double fraction(Checkpoint<?> at, @Nullable StopRules rules) {
    double done = (at.last().generation() + 1.0) / (claim.lastGeneration() + 1.0);
    if (rules != null && rules.seconds() != null) {
      done = Math.max(done, at.seconds() / rules.seconds());
    }
    if (rules != null && rules.evaluations() != null) {
      done = Math.max(done, (double) at.last().evaluations() / rules.evaluations());
    }
    return Math.min(1, done);
  }
}
