package dev.neurogrove.engine.algorithm;

import dev.neurogrove.engine.algorithm.common.RandomNetworks;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.scoring.Scorer;
import dev.neurogrove.engine.training.Rprop;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Exercises the kernels while the service starts. Until C2 has compiled them they are a hundred times slower, which
 * would cost the first experiment several seconds.
 */
public final class KernelWarmUp {

  private static final Duration LENGTH = Duration.ofSeconds(5);
  /** Leaves the processor to the compiler, but is short enough that its queue does not drop the kernels as stale. */
  private static final Duration PAUSE = Duration.ofMillis(10);
  private static final int INPUTS = 6;

  private KernelWarmUp() {}

  public static void start() {
    Thread.ofPlatform().daemon().name("kernel-warm-up").start(() -> {
      RandomStream random = RandomStream.of(0);
      for (long began = System.nanoTime(); System.nanoTime() - began < LENGTH.toNanos();) {
        exercise(random);
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    });
  }

  /** Sizes vary, since compiled code is thrown away when it first meets a branch that it had never seen taken. */
  private static void exercise(RandomStream random) {
    int outputs = 1 + random.nextInt(3);
    int rows = 1 + random.nextInt(300);
    Patterns patterns = new Patterns(rows, new float[INPUTS][rows], new float[outputs][rows]);
    Wiring wiring = Wiring.layered(INPUTS, 1 + random.nextInt(9), 1 + random.nextInt(9), outputs);
    Network sums = RandomNetworks.uniform(wiring, random.draw(NodeFunction.values(), wiring.neurons()), 1, random);
    Rprop rprop = new Rprop(0.1f, 1);
    rprop.train(rprop.start(sums), patterns, 30, Workers.CALLER);
    Scorer scorer = new Scorer(patterns, List.of(new Head.Classes(0, outputs)), Workers.CALLER);
    for (int trial = 0; trial < 30; trial++) {
      scorer.cost(new Network(wiring, sums.parameters(), sums.shapes(),
          random.draw(WeightFunction.values(), wiring.neurons()), sums.nodeFunctions(), false));
    }
  }
}
