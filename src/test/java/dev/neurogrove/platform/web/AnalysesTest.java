package dev.neurogrove.platform.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysesTest {

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theyTakeTurnsOnlyWhileTheNodeComputes(boolean computing) throws InterruptedException {
    Polls polls = new Polls();
    polls.paceWhile(() -> computing);
    Analyses analyses = new Analyses(polls);
    CompletableFuture<Integer> database = new CompletableFuture<>();
    AtomicInteger begun = new AtomicInteger();

    List<Thread> clients = Stream.generate(() -> Thread.ofPlatform()
        .start(new FutureTask<>(() -> analyses.inTurn(() -> begun.incrementAndGet() + database.join()))))
        .limit(Analyses.TURNS + 2).toList();

    await().until(() -> clients.stream().filter(client -> client.getState() == Thread.State.TIMED_WAITING)
        .count() == (computing ? 2 : 0) && begun.get() == Analyses.TURNS + (computing ? 0 : 2));
    database.complete(0);
    for (Thread client : clients) {
      client.join();
    }
    assertThat(begun).hasValue(clients.size());
  }
}
