package dev.neurogrove.platform.web;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/**
 * The quick reads that clients repeat take turns. Hundreds at once would fill the connection pool, so that each write
 * of a run queued behind them. While the node computes they are also paced, so that clients which never pause get
 * about a third of the cores.
 */
@Component
public final class Polls {

  private static final int CORES = Runtime.getRuntime().availableProcessors();
  /** One for each core, but no more than half of the pool. */
  static final int TURNS = Math.clamp(CORES, 2, 8);
  /** A small read costs the web server, the database and a local client some 3 ms, and is charged three times that. */
  static final long LEAST_CHARGE_NANOS = 9_000_000 / CORES;
  /** So much may be charged before anyone waits, which lets a page load at full speed. */
  static final long BURST_NANOS = 250_000_000;
  private static final long LONGEST_DELAY_NANOS = 5_000_000_000L;
  /** After this a read goes ahead without a turn, so that a database that is away still gets its quick 503. */
  private static final int PATIENCE_SECONDS = 2;

  private final Semaphore turns = new Semaphore(TURNS, true);
  private volatile BooleanSupplier computing = () -> false;
  /** The time up to which reads have been charged. */
  private long chargedUntil = System.nanoTime();

  public void paceWhile(BooleanSupplier computing) {
    this.computing = computing;
  }

  boolean arePaced() {
    return computing.getAsBoolean();
  }

  public <T> T inTurn(Supplier<T> read) throws InterruptedException {
    TimeUnit.NANOSECONDS.sleep(charge(LEAST_CHARGE_NANOS));
    boolean hasTurn = turns.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS);
    long began = System.nanoTime();
    try {
      return read.get();
    } finally {
      if (hasTurn) {
        turns.release();
      }
      // A large read is charged for its time, up to a limit, since that may have been a wait and not work.
      charge(Math.clamp(3 * (System.nanoTime() - began) / CORES - LEAST_CHARGE_NANOS, 0, BURST_NANOS));
    }
  }

  /** Gives the time that the payer must wait. */
  private synchronized long charge(long nanos) {
    long now = System.nanoTime();
    long owed = arePaced() ? Math.clamp(chargedUntil - now, 0, LONGEST_DELAY_NANOS) : 0;
    chargedUntil = now + owed + nanos;
    return owed - BURST_NANOS;
  }
}
