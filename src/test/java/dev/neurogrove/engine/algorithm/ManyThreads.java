package dev.neurogrove.engine.algorithm;

import dev.neurogrove.engine.parallel.Workers;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Gives every task a thread of its own and starts the last first, so that tasks end in no usual order. */
final class ManyThreads implements Workers {

  @Override
  public void forEach(int count, IntConsumer task) {
    List<CompletableFuture<Void>> tasks = IntStream.range(0, count).mapToObj(
        index -> CompletableFuture.runAsync(() -> task.accept(count - 1 - index), Thread.ofPlatform()::start)).toList();
    tasks.forEach(CompletableFuture::join);
  }

  @Override
  public void checkInterrupted() {}
}
