package dev.neurogrove.platform.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PollsTest {

  @Test
  void aReadWaitsForItsTurnButNotForEver() throws InterruptedException {
    Polls polls = new Polls();
    assertThatIllegalStateException().isThrownBy(() -> polls.inTurn(() -> {
      throw new IllegalStateException("A read that fails gives its turn back too.");
    }));
    CompletableFuture<Integer> database = new CompletableFuture<>();
    AtomicInteger reading = new AtomicInteger();

    List<Thread> clients = Stream.generate(() -> Thread.ofPlatform().start(
        new FutureTask<>(() -> polls.inTurn(() -> reading.incrementAndGet() + database.join()))))
        .limit(Polls.TURNS + 1).toList();

    await().until(() -> reading.get() == Polls.TURNS
        && clients.stream().filter(client -> client.getState() == Thread.State.TIMED_WAITING).count() == 1);
    await().until(() -> reading.get() == Polls.TURNS + 1);
    database.complete(0);
    for (Thread client : clients) {
      client.join();
    }
    assertThat(polls.inTurn(() -> "answer")).isEqualTo("answer");
  }

  @Test
  void readsArePacedWhileTheNodeComputes() throws InterruptedException {
    Polls polls = new Polls();
    polls.paceWhile(() -> true);
    long began = System.nanoTime();
    for (long charged = 0; charged < 2 * Polls.BURST_NANOS + Polls.LEAST_CHARGE_NANOS;) {
      charged += polls.inTurn(() -> Polls.LEAST_CHARGE_NANOS);
    }
    assertThat(System.nanoTime() - began).isGreaterThan(Polls.BURST_NANOS - 1_000_000);
  }
}
