package dev.neurogrove.engine.algorithm.memetic.gradientfree;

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

/**
 * Tunes one topology at a time by CMA-ES, for as long as that makes headway, and then lets the {@link Explorer} choose
 * the next. It knows only the numbers of inputs and outputs, whether there are steps and noise, and the costs.
 */
public final class GradientFreeMemetic implements Algorithm<GradientFreeMemetic.State> {
  /** A fall in cost is headway if it is so much of the population's spread, and of the fall so far. */
  private static final double OF_SPREAD = 0.3;
  private static final double OF_FALL = 0.003;

  /** @param front the best network of each size that beats all smaller ones, smallest first */
  record State(int generation, Tuning tuning, List<Solution> front, long evaluations, double bestCost,
      double meanCost) {}

  private final Latitude latitude;
  private final long seed;
  private final Workers workers;
  private final Explorer explorer;
  private final boolean noisy;
  private @Nullable Phenotypes phenotypes;

  public GradientFreeMemetic(Latitude latitude, Problem problem, long seed, Workers workers) {
    this.latitude = latitude;
    this.seed = seed;
    this.workers = workers;
    explorer = new Explorer(problem, latitude);
    noisy = problem.is(Problem.Trait.NOISY);
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  @Override
  public Proposal<State> start() {
    return generation(0, explorer.first(RandomStream.of(seed, 0, 1, 0)), List.of(), 0);
  }

  @Override
  public Proposal<State> step(State previous, int generation) {
    Tuning tuning = previous.tuning();
    Tuning next = tuning.continued(noisy);
    if (next == null) {
      next = explorer.after(tuning, previous.front().getLast(), RandomStream.of(seed, generation, 1, 0));
    }
    return generation(generation, next, previous.front(), previous.evaluations());
  }

  @Override
  public Report report(State state) {
    return new Report(state.front().getLast().network(), state.evaluations(), state.bestCost(), state.meanCost(),
        List.of(), state.generation() >= Latitude.lastGeneration(latitude.effort()));
  }

  @Override
  public List<Network> front(State state) {
    return state.front().stream().map(Solution::network).toList();
  }

  private Proposal<State> generation(int generation, Tuning tuning, List<Solution> front, long evaluations) {
    workers.checkInterrupted();
    Phenotypes networks = phenotypesOf(tuning.topology());
    SearchDistribution distribution = tuning.distribution();
    SearchDistribution.Draw draw =
        distribution.draw(tuning.population(), true, RandomStream.of(seed, generation, 0, 0));
    return Proposal.ask(Candidates.of(Arrays.stream(draw.points()).map(networks::at).toList()), costs -> {
      Headway headway = tuning.headway().after(costs, noisy, OF_SPREAD, OF_FALL);
      // Where costs are flat there is nothing to learn nearby, so the strategy looks further out.
      SearchDistribution learned =
          distribution.learn(draw, costs, headway.flat() > 0 ? 1.5 * distribution.deviation() : tuning.floor());
      Finding finding = Finding.of(draw, costs, learned, headway, noisy);
      Solution best = tuning.best();
      if (best == null || finding.beats(best.finding())) {
        best = new Solution(tuning.topology(), finding, networks.at(finding.point()));
      }
      CostTally tally = new CostTally();
      Arrays.stream(costs).mapToDouble(Cost::value).forEach(tally::add);
      return Proposal.done(new State(generation,
          tuning.after(learned, headway, best),
          best.joining(front), evaluations + costs.length, tally.lowest(), tally.mean()));
    });
  }

  private Phenotypes phenotypesOf(Topology topology) {
    if (phenotypes == null || !phenotypes.topology.equals(topology)) {
      phenotypes = new Phenotypes(topology);
    }
    return phenotypes;
  }
}
