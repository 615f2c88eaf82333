package dev.neurogrove.engine.algorithm.sedeenn;

import dev.neurogrove.engine.algorithm.common.CostTally;
import dev.neurogrove.engine.algorithm.common.Diversity;
import dev.neurogrove.engine.algorithm.diversity.Batch;
import dev.neurogrove.engine.algorithm.diversity.Brood;
import dev.neurogrove.engine.algorithm.diversity.Champion;
import dev.neurogrove.engine.algorithm.diversity.Genome;
import dev.neurogrove.engine.algorithm.diversity.Population;
import dev.neurogrove.engine.algorithm.diversity.Segment;
import dev.neurogrove.engine.algorithm.diversity.Trim;
import dev.neurogrove.engine.algorithm.diversity.Variation;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.evolution.Report;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The paper's Algorithm 1: expand, evaluate, sort, trim and pad one population of whole solutions. */
final class Sedeenn implements Algorithm<Sedeenn.State> {

  record State(int generation, Population population, Champion champion, long evaluations, double diversity) {}

  private final SedeennArm arm;
  private final long seed;
  private final Workers workers;
  private final Genome genome;
  private final boolean remembersCosts;
  private final Segment segment;
  private final Variation variation;
  private final Trim trim;
  private final @Nullable FineTuner tuner;

  Sedeenn(SedeennArm arm, Problem problem, long seed, Workers workers) {
    this.arm = arm;
    this.seed = seed;
    this.workers = workers;
    genome = Genome.inOnePiece(arm, problem, seed);
    remembersCosts = problem.is(Problem.Trait.WORTH_REMEMBERING);
    segment = genome.segments().getFirst();
    variation = new Variation(arm, segment, true);
    trim = new Trim(arm, segment);
    FineTuning tuning = arm.fineTuning();
    tuner = tuning == null
        ? null
        : new FineTuner(tuning, arm.geneRange().floatValue(), genome, problem.withGradients(), workers);
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  @Override
  public Proposal<State> start() {
    return close(0, Population.random(segment, arm.populationSize(), RandomStream.of(seed, 0, 0, 0)), null, 0);
  }

  @Override
  public Proposal<State> step(State previous, int generation) {
    RandomStream random = RandomStream.of(seed, generation, 0, 0);
    Population parents = previous.population();
    Brood brood = variation.expand(parents, random, workers);
    Cost[] costs = new Cost[brood.size()];
    System.arraycopy(parents.costs(), 0, costs, 0, brood.parents());
    if (remembersCosts) {
      for (int child = brood.parents(); child < costs.length; child++) {
        int parent = brood.parentOf()[child];
        if (Arrays.equals(brood.solutions()[child], parents.solutions()[parent])) {
          costs[child] = parents.costs()[parent];
        }
      }
    }
    return askForMissing(brood.solutions(), costs, () -> {
      int tuned = tuner == null ? 0 : tuner.improve(brood, costs);
      return close(generation, trim.apply(brood, costs, random, workers), previous.champion(),
          previous.evaluations() + brood.size() - brood.parents() + tuned);
    });
  }

  @Override
  public Report report(State state) {
    CostTally tally = new CostTally();
    for (Cost cost : state.population().costs()) {
      tally.add(cost.value());
    }
    return new Report(state.champion().network(), state.evaluations(), tally.lowest(), tally.mean(),
        state.champion().measurements(state.diversity()), state.generation() >= arm.generations());
  }

  /** Asks for the costs of the padding, which mingling needs, and finds the best solution. */
  private Proposal<State> close(int generation, Population padded, @Nullable Champion holder, long evaluations) {
    Cost[] costs = new Cost[padded.size()];
    System.arraycopy(padded.costs(), 0, costs, 0, padded.survivors());
    return askForMissing(padded.solutions(), costs, () -> {
      int best = 0;
      for (int solution = padded.survivors(); solution < costs.length; solution++) {
        best = costs[solution].compareTo(costs[best]) < 0 ? solution : best;
      }
      Champion champion = Champion.after(holder, new float[][]{padded.solutions()[best]}, costs[best], genome);
      return Proposal.done(new State(generation, new Population(padded.solutions(), costs, padded.survivors()),
          champion, evaluations + padded.size() - padded.survivors(), Diversity.of(padded.solutions())));
    });
  }

  /** Fills in the costs that are null, and then goes on. */
  private Proposal<State> askForMissing(float[][] solutions, @Nullable Cost[] costs, Supplier<Proposal<State>> then) {
    Batch batch = new Batch(genome, solutions.length);
    for (int solution = 0; solution < solutions.length; solution++) {
      if (costs[solution] == null) {
        batch.add(solutions[solution]);
      }
    }
    return Proposal.ask(batch, told -> {
      for (int solution = 0, next = 0; solution < solutions.length; solution++) {
        if (costs[solution] == null) {
          costs[solution] = told[next++];
        }
      }
      return then.get();
    });
  }
}
