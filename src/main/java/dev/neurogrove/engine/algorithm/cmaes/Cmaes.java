package dev.neurogrove.engine.algorithm.cmaes;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.engine.algorithm.common.CostTally;
import dev.neurogrove.engine.algorithm.strategy.Finding;
import dev.neurogrove.engine.algorithm.strategy.Headway;
import dev.neurogrove.engine.algorithm.strategy.SearchDistribution;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.evolution.Report;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws weights from a normal distribution, and moves and shapes it towards the better ones. */
final class Cmaes implements Algorithm<Cmaes.State> {
  private static final int MOST_FLAT_GENERATIONS = 5;
  /** Floats cannot tell weights apart that differ by less. */
  private static final double LEAST_DEVIATION = 1e-7;

  /** One run of the strategy, from a start or restart on. */
  record Descent(int restarts, SearchDistribution distribution, Headway headway) {}

  record State(int generation, Descent descent, Finding finding, Network best, long evaluations, double bestCost,
      double meanCost) {}

  private final CmaesArm arm;
  private final long seed;
  private final Workers workers;
  private final FixedNetwork network;
  private final boolean noisy;
  private final double minStepSize;

  Cmaes(CmaesArm arm, Problem problem, long seed, Workers workers) {
    this.arm = arm;
    this.seed = seed;
    this.workers = workers;
    network = new FixedNetwork(arm, problem);
    noisy = problem.is(Problem.Trait.NOISY);
    minStepSize = requireNonNullElse(arm.minStepSize(), problem.is(Problem.Trait.SEQUENTIAL) ? arm.stepSize() / 6 : 0);
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  @Override
  public Proposal<State> start() {
    return generation(0, begin(0), null);
  }

  @Override
  public Proposal<State> step(State previous, int generation) {
    Descent descent = previous.descent();
    return generation(generation, arm.restarts() && stuck(descent) ? begin(descent.restarts() + 1) : descent, previous);
  }

  @Override
  public Report report(State state) {
    return new Report(state.best(), state.evaluations(), state.bestCost(), state.meanCost(), List.of(),
        state.generation() >= arm.generations());
  }

  private Descent begin(int restarts) {
    int n = network.dimensions();
    double[] deviations = new double[n];
    Arrays.fill(deviations, arm.stepSize());
    boolean diagonal = requireNonNullElse(arm.separable(), n > SearchDistribution.MOST_FOR_FULL_MATRIX);
    return new Descent(restarts, SearchDistribution.around(new double[n], deviations, diagonal), Headway.START);
  }

  private boolean stuck(Descent descent) {
    int n = network.dimensions();
    return descent.headway().flat() >= MOST_FLAT_GENERATIONS || descent.distribution().deviation() < LEAST_DEVIATION
        || descent.headway().stale() > 50 + 30.0 * n / arm.population(n, descent.restarts());
  }

  private Proposal<State> generation(int generation, Descent descent, @Nullable State previous) {
    workers.checkInterrupted();
    SearchDistribution.Draw draw = descent.distribution().draw(arm.population(network.dimensions(), descent.restarts()),
        false, RandomStream.of(seed, generation, 0, 0));
    return Proposal.ask(Candidates.of(Arrays.stream(draw.points()).map(network::at).toList()), costs -> {
      SearchDistribution learned = descent.distribution().learn(draw, costs, minStepSize);
      Headway headway = descent.headway().after(costs, noisy, 0, 0);
      Finding found = Finding.of(draw, costs, learned, headway, noisy);
      boolean better = found.beats(previous == null ? null : previous.finding());
      CostTally tally = new CostTally();
      Arrays.stream(costs).mapToDouble(Cost::value).forEach(tally::add);
      return Proposal.done(new State(generation, new Descent(descent.restarts(), learned, headway),
          better ? found : requireNonNull(previous).finding(),
          better ? network.at(found.point()) : requireNonNull(previous).best(),
          (previous == null ? 0 : previous.evaluations()) + costs.length, tally.lowest(), tally.mean()));
    });
  }
}
