package dev.neurogrove.runs.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.engine.parallel.RunInterrupted;
import dev.neurogrove.platform.memory.MemoryBudget;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ComputePoolTest {

  private final MemoryBudget budget = new MemoryBudget(100 << 20, Duration.ofSeconds(1));
  private final ComputePool pool = new ComputePool(3, budget);

  @AfterEach
  void close() {
    pool.close();
  }

  @Test
  void runsEveryIndexOfNestedLoopsOnceOnItsOwnThreadsAlone() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Stream.generate(() -> pool.submit(() -> false, 0, workers -> {
      for (int round = 0; round < 2000; round++) {
        AtomicIntegerArray visits = new AtomicIntegerArray(35);
        workers.forEach(5, outer -> workers.forEach(7, inner -> {
          threads.add(Thread.currentThread());
          visits.incrementAndGet(7 * outer + inner);
        }));
        assertThat(visits).containsOnly(1);
      }
    })).limit(4).toList().forEach(CompletableFuture::join);
    assertThat(threads).hasSizeLessThanOrEqualTo(3).allMatch(thread -> thread.getName().startsWith("compute-"));
  }

  @Test
  void idleThreadsHelpALoneRunAndTheirTimeCounts() {
    CountDownLatch together = new CountDownLatch(3);
    pool.submit(() -> false, 0, workers -> {
      workers.forEach(3, _ -> {
        meet(together);
        long until = RunWorkers.threadCpuNanos() + 50_000_000;
        while (RunWorkers.threadCpuNanos() < until) {
          Thread.onSpinWait();
        }
      });
      assertThat(workers.cpuSeconds()).isGreaterThanOrEqualTo(0.15);
    }).join();
  }

  @Test
  void rethrowsAHelpersFailureOnceAllTasksHaveEnded() {
    CountDownLatch together = new CountDownLatch(3);
    AtomicInteger ended = new AtomicInteger();
    pool.submit(() -> false, 0, workers -> {
      Thread owner = Thread.currentThread();
      assertThatThrownBy(() -> workers.forEach(3, _ -> {
        meet(together);
        ended.incrementAndGet();
        if (!Thread.currentThread().equals(owner)) {
          throw new ArithmeticException();
        }
      })).isInstanceOf(ArithmeticException.class);
      assertThat(ended).hasValue(3);
    }).join();
  }

  @Test
  void helpersLeaveForARunThatWaitsAndAnInterruptEndsALoop() {
    AtomicBoolean stop = new AtomicBoolean();
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    CompletableFuture<Void> endless = pool.submit(stop::get, 0, workers -> {
      while (true) {
        workers.forEach(1_000_000_000, _ -> threads.add(Thread.currentThread()));
      }
    });
    await().until(() -> threads.size() == 3);
    pool.submit(() -> false, 0, _ -> stop.set(true)).join();
    assertThatThrownBy(endless::join).hasCauseInstanceOf(RunInterrupted.class);
  }

  private static void meet(CountDownLatch together) {
    together.countDown();
    await().until(() -> together.getCount() == 0);
  }

  @Test
  void onlyAsManyThreadsHelpAsThereIsMemoryFor() {
    Set<Thread> workedOnIt = ConcurrentHashMap.newKeySet();
    pool.submit(() -> false, 50 << 20, workers -> {
      for (int loopsWithHelp = 0; loopsWithHelp < 20; loopsWithHelp += workedOnIt.size() > 1 ? 1 : 0) {
        workers.forEach(8, _ -> {
          workedOnIt.add(Thread.currentThread());
          LockSupport.parkNanos(1_000_000);
        });
      }
    }).join();
    assertThat(workedOnIt).hasSize(2);
    await().until(() -> budget.inUse() == 0);
  }
}
