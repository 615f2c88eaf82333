package dev.neurogrove.platform.web;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/**
 * The quick reads that clients repeat take turns. Hundreds at once would fill the connection pool, so that each write
 * of a run queued behind them, and would keep as many database processes competing with the runs for the cores.
 */
@Component
public final class Polls {

  /** One for each core, but no more than half of the pool. */
  static final int TURNS = Math.clamp(Runtime.getRuntime().availableProcessors(), 2, 8);
  /** After this a read goes ahead without a turn, so that a database that is away still gets its quick 503. */
  private static final int PATIENCE_SECONDS = 2;

  private final Semaphore turns = new Semaphore(TURNS, true);

  public <T> T inTurn(Supplier<T> read) throws InterruptedException {
    boolean hasTurn = turns.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS);
    try {
      return read.get();
    } finally {
      if (hasTurn) {
        turns.release();
      }
    }
  }
}
