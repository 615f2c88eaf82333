package dev.neurogrove.runs.compute;

import dev.neurogrove.engine.parallel.RunInterrupted;
import dev.neurogrove.engine.parallel.Workers;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** One run's share of the pool: the thread that made this, and any that are idle. */
public final class RunWorkers implements Workers {

  /** A run that ends sooner gains nothing from help, and would take the core from the claim of the next run. */
  private static final long SOLO_NANOS = 20_000_000;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final ComputePool pool;
  private final BooleanSupplier interrupted;
  private final long helperBytes;
  private final long began = System.nanoTime();
  private final long cpuBefore = threadCpuNanos();
  private final AtomicLong helpersCpu = new AtomicLong();
  private volatile boolean ended;

  RunWorkers(ComputePool pool, BooleanSupplier interrupted, long helperBytes) {
    this.pool = pool;
    this.interrupted = interrupted;
    this.helperBytes = helperBytes;
  }

  @Override
  public void forEach(int count, IntConsumer task) {
    if (count <= 1) {
      checkInterrupted();
      CALLER.forEach(count, task);
      return;
    }
    ComputePool.ComputeThread self = (ComputePool.ComputeThread) Thread.currentThread();
    SharedLoop outer = self.loop;
    SharedLoop loop = new SharedLoop(this, outer, count, task);
    self.loop = loop;
    try {
      if (pool.hasSleepers() && worthHelping()) {
        pool.wake(count - 1);
      }
      loop.runAsOwner();
    } finally {
      self.loop = outer;
    }
  }

  @Override
  public void checkInterrupted() {
    if (interrupted.getAsBoolean()) {
      throw new RunInterrupted();
    }
  }

  /** The processor time of the run's own thread, which must be the caller, and of its helpers. */
  public double cpuSeconds() {
    return (threadCpuNanos() - cpuBefore + helpersCpu.get()) / 1e9;
  }

  long helperBytes() {
    return helperBytes;
  }

  void end() {
    ended = true;
  }

  boolean ended() {
    return ended;
  }

  boolean worthHelping() {
    return System.nanoTime() - began > SOLO_NANOS;
  }

  boolean helperMustLeave() {
    return pool.hasWaitingRun();
  }

  void creditHelper(long cpuNanos) {
    helpersCpu.addAndGet(cpuNanos);
  }

  static long threadCpuNanos() {
    return THREADS.getCurrentThreadCpuTime();
  }
}
