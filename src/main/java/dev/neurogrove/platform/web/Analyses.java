package dev.neurogrove.platform.web;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/**
 * Reads that go over a whole study take turns while the node computes, and get about a third of its cores. They have
 * turns of their own, since each would hold up the quick {@link Polls} for a second or more.
 */
@Component
public final class Analyses {

  private static final double THEIR_CORES = Runtime.getRuntime().availableProcessors() / 3.0;
  static final int TURNS = (int) Math.ceil(THEIR_CORES);
  /** On few cores a single turn is more than their third, so it rests for this share of the time that it worked. */
  private static final double REST = TURNS / THEIR_CORES - 1;
  private static final long LONGEST_REST_NANOS = 5_000_000_000L;
  /** After this one goes ahead without a turn, before its client gives up. */
  private static final int PATIENCE_SECONDS = 20;

  private final Semaphore turns = new Semaphore(TURNS, true);
  private final Polls polls;
  private volatile long restingUntil = System.nanoTime();

  Analyses(Polls polls) {
    this.polls = polls;
  }

  public <T> T inTurn(Supplier<T> analysis) throws InterruptedException {
    if (!polls.arePaced() || !turns.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
      return analysis.get();
    }
    try {
      TimeUnit.NANOSECONDS.sleep(restingUntil - System.nanoTime());
      long began = System.nanoTime();
      T result = analysis.get();
      long ended = System.nanoTime();
      restingUntil = ended + Math.min(LONGEST_REST_NANOS, (long) (REST * (ended - began)));
      return result;
    } finally {
      turns.release();
    }
  }
}
