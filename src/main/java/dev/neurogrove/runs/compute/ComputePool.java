package dev.neurogrove.runs.compute;

import dev.neurogrove.engine.network.Scratch;
import dev.neurogrove.platform.memory.MemoryBudget;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All the compute threads of a node. A thread works on a run of its own if one waits, and otherwise helps with the
 * loops of the others. A fork-join pool would not do: a thread that waits in one takes on unrelated tasks, whole runs
 * among them.
 */
public final class ComputePool implements AutoCloseable {

  /** Longer than the serial stretches within a small generation, since waking a thread costs as much as a task. */
  private static final long SPIN_NANOS = 200_000;
  /** How soon an idle thread notices a loop that began before its run was old enough to be helped. */
  private static final long NAP_NANOS = 10_000_000;

  private final ComputeThread[] threads;
  private final Queue<Runnable> waitingRuns = new ConcurrentLinkedQueue<>();
  private final AtomicInteger activeRuns = new AtomicInteger();
  private final AtomicInteger sleepers = new AtomicInteger();
  private volatile boolean closed;

  public ComputePool(int size, MemoryBudget budget) {
    threads = new ComputeThread[size];
    for (int index = 0; index < size; index++) {
      threads[index] = new ComputeThread("compute-" + index, new HelperMemory(budget));
    }
    for (ComputeThread thread : threads) {
      thread.start();
    }
  }

  /**
   * Does one run's work on a thread of the pool. Its loops end early once {@code interrupted} says so.
   *
   * @param helperBytes the memory that each helping thread needs
   */
  public CompletableFuture<Void> submit(BooleanSupplier interrupted, long helperBytes, Consumer<RunWorkers> work) {
    activeRuns.incrementAndGet();
    CompletableFuture<Void> done = CompletableFuture.runAsync(() -> {
      RunWorkers workers = new RunWorkers(this, interrupted, helperBytes);
      try {
        work.accept(workers);
      } finally {
        workers.end();
        Scratch.release();
        activeRuns.decrementAndGet();
      }
    }, waitingRuns::add);
    wake(threads.length);
    return done;
  }

  boolean hasSleepers() {
    return sleepers.get() > 0;
  }

  boolean hasWaitingRun() {
    return !waitingRuns.isEmpty();
  }

  void wake(int count) {
    int left = count;
    for (int index = 0; index < threads.length && left > 0; index++) {
      if (threads[index].asleep) {
        LockSupport.unpark(threads[index]);
        left--;
      }
    }
  }

  @Override
  public void close() {
    closed = true;
    wake(threads.length);
  }

  final class ComputeThread extends Thread {

    /** The innermost loop that this thread owns. */
    volatile @Nullable SharedLoop loop;
    private final HelperMemory memory;
    private volatile boolean asleep;

    private ComputeThread(String name, HelperMemory memory) {
      super(name);
      this.memory = memory;
      setDaemon(true);
    }

    @Override
    public void run() {
      long spinUntil = System.nanoTime();
      while (!closed) {
        if (runNext()) {
          continue;
        }
        if (help()) {
          memory.releaseIfUnwanted();
          spinUntil = System.nanoTime() + SPIN_NANOS;
        } else if (System.nanoTime() - spinUntil < 0) {
          onSpinWait();
        } else {
          rest();
        }
      }
    }

    private boolean runNext() {
      Runnable run = waitingRuns.poll();
      if (run != null) {
        memory.release();
        run.run();
      }
      return run != null;
    }

    private boolean help() {
      for (ComputeThread other : threads) {
        SharedLoop open = SharedLoop.outermostOpen(other.loop);
        if (open != null && open.workers().worthHelping() && memory.covers(open.workers())) {
          open.help();
          return true;
        }
      }
      return false;
    }

    private void rest() {
      memory.releaseIfUnwanted();
      asleep = true;
      sleepers.incrementAndGet();
      if (waitingRuns.isEmpty() && !closed) {
        LockSupport.parkNanos(activeRuns.get() > 0 || memory.held() ? NAP_NANOS : Long.MAX_VALUE);
      }
      sleepers.decrementAndGet();
      asleep = false;
    }
  }
}
