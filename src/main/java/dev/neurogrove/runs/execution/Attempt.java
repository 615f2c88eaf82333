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
  private volatile boolean resuming;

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

  /** The time since it got its memory or, if it resumes a run, since the end of its first generation. */
  public Duration workingTime() {
    return resuming ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - workingSince);
  }

  void beginWork() {
    workingSince = System.nanoTime();
  }

  /** The first generation also rebuilds what no checkpoint holds, which could otherwise use up every turn. */
  void setResuming(boolean now) {
    if (resuming) {
      beginWork();
    }
    resuming = now;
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
