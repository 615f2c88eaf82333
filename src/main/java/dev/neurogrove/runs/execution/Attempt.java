package dev.neurogrove.runs.execution;

import dev.neurogrove.runs.lifecycle.Claim;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A claimed run, and what other threads ask of the one that works on it. */
public final class Attempt {

  /** Reasons to drop the unfinished generation. A later one overrules an earlier one. */
  public enum Stop {
    /** The node stops: checkpoint, and put the run back in the queue. */
    HAND_BACK,
    /** End the run with the best that it has found. */
    CANCEL,
    /** The run was taken over or deleted: write nothing. */
    ABANDON
  }

  private final Claim claim;
  private final long began = System.nanoTime();
  private volatile long workingSince = began;
  private volatile @Nullable Stop stop;
  private volatile boolean yielding;
  private volatile boolean searching;

  public Attempt(Claim claim) {
    this.claim = claim;
    stop = claim.cancelRequested() ? Stop.CANCEL : null;
  }

  public Claim claim() {
    return claim;
  }

  public Duration age() {
    return Duration.ofNanos(System.nanoTime() - began);
  }

  /** The time since its turn began, which is once it has its memory, or has got going again. */
  public Duration workingTime() {
    return Duration.ofNanos(System.nanoTime() - workingSince);
  }

  void beginWork() {
    workingSince = System.nanoTime();
    yielding = false;
  }

  public synchronized void stop(Stop reason) {
    Stop before = stop;
    if (before == null || before.compareTo(reason) < 0) {
      stop = reason;
    }
  }

  /** Whether to go back to the queue after this generation. */
  public void setYielding(boolean yielding) {
    this.yielding = yielding;
  }

  public boolean interrupted() {
    Stop reason = stop;
    return reason != null && (searching || reason == Stop.ABANDON);
  }

  @Nullable
  Stop stopReason() {
    return stop;
  }

  boolean yielding() {
    return yielding;
  }

  /** Only generations are interrupted: a cancelled run still has to load its rows and score its best network. */
  void setSearching(boolean searching) {
    this.searching = searching;
  }
}
