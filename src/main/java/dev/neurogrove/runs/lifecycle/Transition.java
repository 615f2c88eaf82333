package dev.neurogrove.runs.lifecycle;

import static dev.neurogrove.runs.store.RunState.CANCELLED;
import static dev.neurogrove.runs.store.RunState.FAILED;
import static dev.neurogrove.runs.store.RunState.QUEUED;
import static dev.neurogrove.runs.store.RunState.RUNNING;
import static dev.neurogrove.runs.store.RunState.SUCCEEDED;

import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.runs.store.RunState;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Every move that a run can make. It is created queued, has a lease only while it works, and never leaves an end. */
public enum Transition {

  START(RUNNING, QUEUED),
  /** Stores generations and a checkpoint. */
  ADVANCE(RUNNING, RUNNING),
  /** For another's turn, at a shutdown, for lack of memory or disk, or because its worker was lost. */
  RETURN(QUEUED, RUNNING),
  /** Gives up its lease, thread and memory until clients have answered. To its users it is still running. */
  WAIT(RUNNING, RUNNING),
  /** Ends a wait. The start that follows goes on with the same attempt, and is not counted as another. */
  WAKE(QUEUED, RUNNING),
  /** From the queue only if a cancel finds that its checkpoint is already its end. */
  SUCCEED(SUCCEEDED, RUNNING, QUEUED),
  FAIL(FAILED, RUNNING),
  CANCEL(CANCELLED, RUNNING, QUEUED);

  private final RunState to;
  private final String guard;

  Transition(RunState to, RunState... from) {
    this.to = to;
    guard = Arrays.stream(from).map(RunState::label).collect(Collectors.joining("', '", "state in ('", "')"));
  }

  public RunState to() {
    return to;
  }

  /** The condition on a run's row under which it may make this move. */
  String guard() {
    return this == WAKE ? guard + " and lease is null" : guard;
  }

  /** The assignments that make it. */
  String effect() {
    String state = "state = '" + to.label() + "', ";
    return state + switch (this) {
      case START -> "lease = gen_random_uuid(), attempts = attempts + 1, started_at = coalesce(started_at, now())";
      case WAKE -> "attempts = attempts - 1";
      case ADVANCE -> "lease = lease";
      case SUCCEED -> "lease = null, finished_at = clock_timestamp(), engine_version = " + Search.ENGINE_VERSION;
      default -> to.ended() ? "lease = null, finished_at = clock_timestamp()" : "lease = null";
    };
  }
}
