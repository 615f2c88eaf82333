package dev.neurogrove.runs.compute;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One call of {@code forEach}. Its owner and any helpers take indices from one counter. */
final class SharedLoop {

  private static final long SPIN_NANOS = 100_000;

  private final RunWorkers workers;
  private final @Nullable SharedLoop outer;
  private final int count;
  private final IntConsumer task;
  private final Thread owner = Thread.currentThread();
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicInteger helpers = new AtomicInteger();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile boolean ownerParks;

  SharedLoop(RunWorkers workers, @Nullable SharedLoop outer, int count, IntConsumer task) {
    this.workers = workers;
    this.outer = outer;
    this.count = count;
    this.task = task;
  }

  /** Of a thread's nested loops, the one with the largest tasks that still has some to hand out. */
  static @Nullable SharedLoop outermostOpen(@Nullable SharedLoop innermost) {
    SharedLoop open = null;
    for (SharedLoop loop = innermost; loop != null; loop = loop.outer) {
      if (loop.next.get() < loop.count) {
        open = loop;
      }
    }
    return open;
  }

  RunWorkers workers() {
    return workers;
  }

  void runAsOwner() {
    work(false);
    if (helpers.get() > 0) {
      awaitHelpers();
    }
    Throwable first = failure.get();
    if (first instanceof Error error) {
      throw error;
    } else if (first != null) {
      throw (RuntimeException) first;
    }
  }

  /** A helper signs in before it takes an index, so an owner that finds none left and nobody signed in is done. */
  void help() {
    long cpuBefore = RunWorkers.threadCpuNanos();
    helpers.incrementAndGet();
    work(true);
    workers.creditHelper(RunWorkers.threadCpuNanos() - cpuBefore);
    if (helpers.decrementAndGet() == 0 && ownerParks) {
      LockSupport.unpark(owner);
    }
  }

  private void work(boolean helping) {
    try {
      while (!(helping && workers.helperMustLeave())) {
        int index = next.getAndIncrement();
        if (index >= count) {
          return;
        }
        workers.checkInterrupted();
        task.accept(index);
      }
    } catch (RuntimeException | Error e) {
      failure.compareAndSet(null, e);
      next.set(count);
    }
  }

  private void awaitHelpers() {
    long spinUntil = System.nanoTime() + SPIN_NANOS;
    while (helpers.get() > 0 && System.nanoTime() - spinUntil < 0) {
      Thread.onSpinWait();
    }
    ownerParks = true;
    while (helpers.get() > 0) {
      LockSupport.park(this);
    }
  }
}
