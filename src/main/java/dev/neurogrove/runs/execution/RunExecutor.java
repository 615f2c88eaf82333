package dev.neurogrove.runs.execution;

import dev.neurogrove.engine.evolution.Checkpoint;
import dev.neurogrove.engine.evolution.Outcome;
import dev.neurogrove.engine.evolution.RunFailure;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.engine.evolution.StopReason;
import dev.neurogrove.engine.fitness.external.Unanswered;
import dev.neurogrove.engine.parallel.RunInterrupted;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.platform.database.DatabaseErrors;
import dev.neurogrove.platform.memory.Watchdog;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.PreparedProblem;
import dev.neurogrove.problems.Problems;
import dev.neurogrove.problems.RunContext;
import dev.neurogrove.runs.external.Rounds;
import dev.neurogrove.runs.lifecycle.Claim;
import dev.neurogrove.runs.lifecycle.FencedOut;
import dev.neurogrove.runs.lifecycle.RunLifecycle;
import dev.neurogrove.runs.lifecycle.Transition;
import dev.neurogrove.runs.metrics.WorkCounters;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.slf4j.event.Level;
import org.springframework.stereotype.Service;

/** Carries out one attempt: resumes the search, advances it, and ends the run or hands it back. */
@Service
public class RunExecutor {

  private static final Logger LOG = LoggerFactory.getLogger(RunExecutor.class);
  private static final Duration PAUSE_AFTER_LACK = Duration.ofSeconds(1);

  private final RunPlan.Source plans;
  private final Problems problems;
  private final RunLifecycle lifecycle;
  private final Checkpoints checkpoints;
  private final RunMemory memory;
  private final Results results;
  private final Rounds rounds;
  private final WorkerSettings settings;
  private final WorkCounters counters;

  RunExecutor(RunPlan.Source plans, Problems problems, RunLifecycle lifecycle, Checkpoints checkpoints,
      RunMemory memory, Results results, Rounds rounds, WorkerSettings settings, WorkCounters counters) {
    this.plans = plans;
    this.problems = problems;
    this.lifecycle = lifecycle;
    this.checkpoints = checkpoints;
    this.memory = memory;
    this.results = results;
    this.rounds = rounds;
    this.settings = settings;
    this.counters = counters;
  }

  /** Throws only if the end of the attempt could not be stored. The run then counts as lost, and is taken over. */
  public void execute(Attempt attempt, Workers workers, DoubleSupplier cpuSeconds) {
    attempt.beginWork();
    Journal journal = new Journal(lifecycle, checkpoints, attempt, settings.checkpointInterval(), cpuSeconds);
    try (var _ = MDC.putCloseable("runId", attempt.claim().runId().toString())) {
      try {
        prepareAndSearch(attempt, journal, workers);
      } catch (RunInterrupted _) {
        endWithoutResult(attempt, journal);
      } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError | AssertionError e) {
        if (Watchdog.lackedMemory(e) || (e instanceof ApiException refusal && refusal.isPassing())) {
          returnForMemory(attempt.claim(), journal);
        } else {
          fail(attempt, journal, e);
        }
      }
    } catch (FencedOut _) {
      LOG.debug("Run {} was taken over, ended or deleted", attempt.claim().runId());
    }
  }

  private void prepareAndSearch(Attempt attempt, Journal journal, Workers workers) {
    Claim claim = attempt.claim();
    LOG.atLevel(claim.attempt() == 1 ? Level.DEBUG : Level.INFO).log("Attempt {} starts with {} generations stored",
        claim.attempt(), claim.generations());
    RunPlan plan = journal
        .patiently(() -> plans.plan(claim.experimentId(), claim.problem(), claim.arm(), claim.repetition()));
    PreparedProblem problem = journal.patiently(() -> problems.prepare(plan.problem(),
        new RunContext(claim.runId(), plan.repetition(), plan.splitSeed(), plan.arm(), workers)));
    search(Search.of(plan.arm(), problem.fitness(), plan.searchSeed(), workers), plan, problem, attempt, journal);
  }

  private <S> void search(Search<S> search, RunPlan plan, PreparedProblem problem, Attempt attempt, Journal journal) {
    Checkpoint<S> at = journal.restore(search.stateType(), plan.arm().stop());
    StopReason reason = at == null ? null : search.stopReason(at);
    attempt.setResuming(at != null);
    attempt.setSearching(true);
    try {
      while (reason == null && !attempt.interrupted()) {
        Checkpoint<S> next = search.advance(at);
        counters.advanced(at, next);
        at = next;
        attempt.setResuming(false);
        journal.add(at, plan.arm().stop());
        reason = search.stopReason(at);
        if (reason == null) {
          if (attempt.yielding()) {
            break;
          }
          journal.saveIfDue(at);
        }
      }
    } catch (RunInterrupted _) {
      LOG.debug("Dropped the unfinished generation");
    } catch (Unanswered unanswered) {
      if (!attempt.interrupted()) {
        journal.write(() -> rounds.open(attempt.claim().runId(), attempt.claim().lease(), unanswered.round()));
        journal.awaitAnswers(at);
        return;
      }
    }
    attempt.setSearching(false);
    if (reason == null && attempt.stopReason() == Attempt.Stop.CANCEL) {
      reason = StopReason.CANCELLED;
    }
    if (at == null || attempt.stopReason() == Attempt.Stop.ABANDON) {
      endWithoutResult(attempt, journal);
    } else if (reason == null) {
      journal.handBack(at);
    } else {
      Outcome outcome = search.outcome(at);
      if (reason != StopReason.CANCELLED && plan.arm().lengthSetting() != null) {
        journal.keepIfLong(at);
      }
      journal.finish(reason == StopReason.CANCELLED ? Transition.CANCEL : Transition.SUCCEED,
          results.of(attempt.claim().runId(), plan, problem, outcome, reason, journal.cpuSeconds()), null);
    }
  }

  private static void endWithoutResult(Attempt attempt, Journal journal) {
    switch (attempt.stopReason()) {
      case ABANDON -> throw new FencedOut();
      case CANCEL -> journal.finish(Transition.CANCEL, null, null);
      case null, default -> journal.handBack(null);
    }
  }

  /**
   * The allocation that fails is seldom the one to blame. So the run goes back to its checkpoint and gets more room next
   * time, and only running out with all the room there is counts against it.
   */
  private void returnForMemory(Claim claim, Journal journal) {
    // Whoever holds the memory gets a moment to finish.
    LockSupport.parkNanos(PAUSE_AFTER_LACK.toNanos());
    LOG.warn("The run lacked memory with {} MB set aside for it", claim.memoryBytes() >> 20);
    if (claim.memoryBytes() < memory.share()) {
      journal.write(() -> lifecycle.returnForMemory(claim, memory.raised(claim)));
    } else {
      journal.write(() -> lifecycle.loseToMemory(claim));
    }
  }

  private static void fail(Attempt attempt, Journal journal, Throwable failure) {
    if (failure instanceof RuntimeException passing
        && (failure instanceof FencedOut || DatabaseErrors.unavailable(failure))) {
      throw passing;
    }
    String explained = failure instanceof RunFailure || failure instanceof ApiException ? failure.getMessage() : null;
    if (explained == null) {
      LOG.error("The run failed", failure);
      explained = "The run met a fault of the service (" + failure.getClass().getSimpleName() + "). Please report it "
          + "with the experiment's spec and the worker's log.";
    } else {
      LOG.warn("The run failed: {}", explained);
    }
    if (attempt.stopReason() == Attempt.Stop.CANCEL) {
      endWithoutResult(attempt, journal);
    } else {
      journal.finish(Transition.FAIL, null, explained);
    }
  }

}
