package dev.neurogrove.engine.algorithm;
import dev.neurogrove.engine.algorithm.common.RandomNetworks;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.environments.Environment;
import dev.neurogrove.engine.environments.Environments;
import dev.neurogrove.engine.environments.Simulator;
import dev.neurogrove.engine.environments.Starts;
import dev.neurogrove.engine.fitness.table.Scorer;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Activations;
import dev.neurogrove.engine.training.Adam;
import dev.neurogrove.engine.training.CrossEntropy;
import dev.neurogrove.engine.training.LevenbergMarquardt;
import dev.neurogrove.engine.training.Loss;
import dev.neurogrove.engine.training.Objective;
import dev.neurogrove.engine.training.Rprop;
import dev.neurogrove.engine.vectors.Columns;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Exercises the kernels before they are needed. Until C2 has compiled them they are a hundred times slower, which
 * would cost the first experiment several seconds. Sizes vary, since compiled code is thrown away when it first meets a
 * branch that it had never seen taken.
 */
public final class KernelWarmUp {

  /** The compiler counts calls, so a slow or busy machine needs as many as a quick one. */
  private static final int ROUNDS = 500;
  private static final Duration WORK_BETWEEN_PAUSES = Duration.ofMillis(50);
  private static final int INPUTS = 6;
  /** Those that every trainer takes. */
  private static final NodeFunction[] ADDING_BIAS = Arrays.stream(NodeFunction.values())
      .filter(function -> !function.multipliesByBias()).toArray(NodeFunction[]::new);

  private final RandomStream random = RandomStream.of(0);

  private KernelWarmUp() {}

  /** The pause should last until a core is free. */
  public static void start(Runnable pause) {
    Thread.ofPlatform().daemon().name("kernel-warm-up").start(() -> run(ROUNDS, pause));
  }

  static void run(int rounds, Runnable pause) {
    KernelWarmUp warmUp = new KernelWarmUp();
    List<Runnable> exercises = List.of(warmUp::trainAndScore, warmUp::trainFurther, warmUp::simulate);
    long nextPause = System.nanoTime();
    for (int turn = 0; turn < rounds * exercises.size(); turn++) {
      if (System.nanoTime() - nextPause >= 0) {
        pause.run();
        nextPause = System.nanoTime() + WORK_BETWEEN_PAUSES.toNanos();
      }
      exercises.get(turn % exercises.size()).run();
    }
  }

  /** What the papers' algorithms do. */
  private void trainAndScore() {
    Patterns patterns = patterns(300);
    Network sums = network(random.chance(0.25) ? 20 : 9, NodeFunction.values(), patterns);
    Rprop rprop = new Rprop(0.1f, 1);
    rprop.train(rprop.start(sums), patterns, 30, Workers.CALLER);
    Scorer scorer = new Scorer(patterns, classes(patterns), Workers.CALLER);
    for (int trial = 0; trial < 30; trial++) {
      scorer.cost(new Network(sums.wiring(), sums.parameters(), sums.shapes(),
          random.draw(WeightFunction.values(), sums.wiring().neurons()), sums.nodeFunctions(), false));
    }
  }

  /** What {@code memetic} does beside that. */
  private void trainFurther() {
    Patterns patterns = patterns(100);
    Loss loss = random.chance(0.75) ? new CrossEntropy(classes(patterns)) : Loss.SQUARED;
    Network wide = network(24, ADDING_BIAS, patterns);
    Adam adam = new Adam(0.01, 64, 20);
    adam.train(adam.start(wide), Objective.of(patterns, loss, wide.wiring(), 0.1), adam.plannedSteps(), Workers.CALLER);
    Network network = network(3, ADDING_BIAS, patterns);
    Objective objective = Objective.of(patterns, loss, network.wiring(), 0.1);
    LevenbergMarquardt secondOrder = new LevenbergMarquardt(1, patterns.rows());
    secondOrder.train(secondOrder.start(network), objective, 10, Workers.CALLER);
    float[][] values = Activations.of(network, patterns, loss, 0, patterns.rows(), Workers.CALLER).values();
    for (float[] column : values) {
      Arrays.stream(values).forEach(other -> Columns.dot(column, other));
    }
  }

  /** A few steps of networks that mix their functions, or that all have the commonest. */
  private void simulate() {
    Environment environment = Environments.ALL.get(random.nextInt(Environments.ALL.size()));
    Wiring wiring =
        Wiring.layered(environment.observations().size(), 1 + random.nextInt(4), environment.action().outputs());
    boolean mixed = random.chance(0.5);
    NodeFunction[] functions = mixed ? NodeFunction.values() : new NodeFunction[]{NodeFunction.TANH};
    List<Network> networks = Stream.generate(() -> {
      Network sums = RandomNetworks.uniform(wiring, random.draw(functions, wiring.neurons()), 1, random);
      return mixed
          ? new Network(wiring, sums.parameters(), sums.shapes(),
              random.draw(WeightFunction.values(), wiring.neurons()),
              sums.nodeFunctions(), false)
          : sums;
    }).limit(2).toList();
    new Simulator(environment, Workers.CALLER).play(networks,
        Starts.spread(environment, 1 + random.nextInt(10), random), 8);
  }

  private Network network(int widest, NodeFunction[] functions, Patterns patterns) {
    Wiring wiring =
        Wiring.layered(INPUTS, 1 + random.nextInt(widest), 1 + random.nextInt(widest), patterns.targets().length);
    return RandomNetworks.uniform(wiring, random.draw(functions, wiring.neurons()), 1, random);
  }

  private static List<Head> classes(Patterns patterns) {
    return List.of(new Head.Classes(0, patterns.targets().length));
  }

  private Patterns patterns(int mostRows) {
    int outputs = 1 + random.nextInt(3);
    int rows = 1 + random.nextInt(mostRows);
    Patterns patterns = new Patterns(rows, new float[INPUTS][rows], new float[outputs][rows]);
    for (int row = 0; row < rows; row++) {
      for (float[] column : patterns.inputs()) {
        column[row] = random.nextFloat(-2, 2);
      }
      patterns.targets()[random.nextInt(outputs)][row] = random.nextInt(2);
    }
    return patterns;
  }
}
