package dev.neurogrove.bench;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.table.Scorer;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.training.Rprop;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The kernels on one thread. The figure to read is "work", in millions a second. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = {"--add-modules=jdk.incubator.vector", "--enable-native-access=ALL-UNNAMED",
    "-Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0"})
public class KernelBenchmarks {

  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.OPERATIONS)
  public static class Counter {
    public long work;

    @Setup(Level.Iteration)
    public void reset() {
      work = 0;
    }
  }

  @State(Scope.Thread)
  public static class Training {
    @Param({"R1", "R2", "R3", "R4", "R5", "sparse"})
    public String shape;

    Workloads.Training workload;
    long connectionUpdates;

    @Setup
    public void prepare() {
      workload = Workloads.training(shape);
      connectionUpdates = workload.connectionUpdates();
    }
  }

  @State(Scope.Thread)
  public static class Evaluation {
    @Param({"75", "5000"})
    public int rows;

    List<Network> networks;
    Scorer scorer;

    @Setup
    public void prepare() {
      networks = Workloads.diverse(200);
      scorer = new Scorer(Workloads.patterns(rows, 4, 3), List.of(new Head.Classes(0, 3)), Workers.CALLER);
    }
  }

  /** Counts connections times rows times epochs. */
  @Benchmark
  public void train(Training state, Counter counter, Blackhole results) {
    Rprop rprop = new Rprop(0.1f, 50);
    Workloads.Training workload = state.workload;
    for (Network network : workload.networks()) {
      results.consume(rprop.train(rprop.start(network), workload.patterns(), workload.epochs(), Workers.CALLER));
    }
    counter.work += state.connectionUpdates;
  }

  /** Counts networks times rows. */
  @Benchmark
  public void evaluate(Evaluation state, Counter counter, Blackhole results) {
    results.consume(state.scorer.costs(Candidates.of(state.networks)));
    counter.work += (long) state.networks.size() * state.rows;
  }
}
