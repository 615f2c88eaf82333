package dev.neurogrove.datasets.store;

import dev.neurogrove.datasets.reading.profile.BlockSink;
import java.sql.SQLException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;

/** Carries blocks from the thread that reads a file to the one that stores them. The reader waits while it is full. */
final class BlockQueue implements BlockSink {

  private static final int MOST_BYTES = 8 << 20;
  private static final Step END = _ -> {};

  private interface Step {
    void applyTo(BlockCopy copy) throws SQLException;
  }

  private final BlockingQueue<Step> steps = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(MOST_BYTES);
  private boolean ended;

  @Override
  public void append(int column, int index, byte[] bytes) {
    int share = Math.min(bytes.length, MOST_BYTES);
    try {
      room.acquire(share);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The upload was given up.");
    }
    steps.add(copy -> {
      copy.append(column, index, bytes);
      room.release(share);
    });
  }

  @Override
  public void dropFrom(int column) {
    steps.add(copy -> copy.dropFrom(column));
  }

  /** The reader's last call, whether it succeeded or not. */
  void end() {
    steps.add(END);
  }

  /** Copies the blocks that have come so far. */
  void copyWaiting(BlockCopy copy) throws SQLException, InterruptedException {
    while (!steps.isEmpty()) {
      copyNext(copy);
    }
  }

  void copyUntilEnd(BlockCopy copy) throws SQLException, InterruptedException {
    while (!ended) {
      copyNext(copy);
    }
  }

  private void copyNext(BlockCopy copy) throws SQLException, InterruptedException {
    Step step = steps.take();
    ended = step.equals(END);
    step.applyTo(copy);
  }
}
