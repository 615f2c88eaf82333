package dev.neurogrove.engine.algorithm.netgen;

import dev.neurogrove.engine.algorithm.common.CostTally;
import dev.neurogrove.engine.algorithm.common.Diversity;
import dev.neurogrove.engine.algorithm.common.RandomNetworks;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.evolution.Report;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.TrainingProblem;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Rprop;
import dev.neurogrove.engine.training.Trainer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A generational genetic algorithm whose individuals are trained by RProp and judged on the validation rows. */
final class Netgen implements Algorithm<Netgen.State> {

  /**
   * Only the best individual's weights are held. One that passes on unchanged keeps its cost, and since that cost
   * has already lost to the best, its weights are never asked for again.
   */
  record State(int generation, List<Individual> population, Trained best, long evaluations) {}

  record Trained(Rprop rprop, Trainer.State training, int epochs, double cost) {}

  private record Job(int index, Phenotype phenotype) {}

  private static final int BREEDING = 0;
  private static final int WEIGHTS = 1;

  private final NetgenArm arm;
  private final TrainingProblem problem;
  private final long seed;
  private final Workers workers;
  private final MillerCode code;
  private final Breeder breeder;

  Netgen(NetgenArm arm, TrainingProblem problem, long seed, Workers workers) {
    this.arm = arm;
    this.problem = problem;
    this.seed = seed;
    this.workers = workers;
    code = new MillerCode(arm, problem.data(), RandomStream.of(seed));
    breeder = new Breeder(arm, code.length());
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  @Override
  public Proposal<State> start() {
    RandomStream random = RandomStream.of(seed, 0, BREEDING, 0);
    List<Individual> population = new ArrayList<>();
    while (population.size() < arm.populationSize()) {
      population.add(new Individual(code.random(random).toLongArray(), Breeder.UNTRAINED));
    }
    return Proposal.done(evaluate(0, population, null));
  }

  @Override
  public Proposal<State> step(State previous, int generation) {
    if (generation > arm.generations()) {
      return Proposal.done(trainOn(previous, generation));
    }
    RandomStream random = RandomStream.of(seed, generation, BREEDING, 0);
    List<Individual> children = new ArrayList<>();
    while (children.size() < arm.populationSize()) {
      children.addAll(breeder.pair(previous.population(), random));
    }
    return Proposal.done(evaluate(generation, children.subList(0, arm.populationSize()), previous));
  }

  @Override
  public Report report(State state) {
    CostTally tally = new CostTally();
    if (state.generation() > arm.generations()) {
      tally.add(state.best().cost());
    } else {
      state.population().forEach(individual -> tally.add(individual.cost()));
    }
    double diversity = Diversity
        .of(state.population().stream().map(each -> BitSet.valueOf(each.chromosome())).toList(), code.length());
    return new Report(state.best().training().network(), state.evaluations(), tally.lowest(), tally.mean(),
        List.of(Measures.DIVERSITY.of(diversity), tally.overflowed()),
        state.generation() >= arm.generations() + arm.finalGenerations());
  }

  private State evaluate(int generation, List<Individual> children, @Nullable State previous) {
    List<Job> jobs = new ArrayList<>();
    for (int index = 0; index < children.size(); index++) {
      if (Double.isNaN(children.get(index).cost())) {
        jobs.add(new Job(index, code.decode(BitSet.valueOf(children.get(index).chromosome()))));
      }
    }
    // Longest first, so that no thread is left alone with a long training at the end.
    jobs.sort(Comparator.comparingLong(job -> -job.phenotype().work()));
    @Nullable
    Trained[] results = new Trained[children.size()];
    workers.forEach(jobs.size(), job -> results[jobs.get(job).index()] = train(jobs.get(job), generation));

    List<Individual> population = new ArrayList<>(children);
    Trained best = previous == null ? null : previous.best();
    for (int index = 0; index < results.length; index++) {
      Trained trained = results[index];
      if (trained != null) {
        population.set(index, new Individual(children.get(index).chromosome(), trained.cost()));
        best = best == null || trained.cost() < best.cost() ? trained : best;
      }
    }
    return new State(generation, population, Objects.requireNonNull(best),
        (generation + 1L) * arm.populationSize());
  }

  private Trained train(Job job, int generation) {
    Phenotype phenotype = job.phenotype();
    Network untrained = RandomNetworks.uniform(phenotype.wiring(), phenotype.activations(), arm.initialWeightRange(),
        RandomStream.of(seed, generation, WEIGHTS, job.index()));
    Rprop rprop = phenotype.rprop();
    return train(new Trained(rprop, rprop.start(untrained), 0, Breeder.UNTRAINED), phenotype.epochs());
  }

  private Trained train(Trained from, int epochs) {
    workers.checkInterrupted();
    Trainer.State training = from.rprop().train(from.training(), problem.data().train(), epochs, workers);
    return new Trained(from.rprop(), training, from.epochs() + epochs, cost(training.network()));
  }

  /** Takes the best network an equal share of the way to its final epochs, unless its outputs then overflow. */
  private State trainOn(State previous, int generation) {
    int generationsLeft = arm.generations() + arm.finalGenerations() - generation + 1;
    int epochsLeft = Math.max(0, arm.finalEpochs() - previous.best().epochs());
    Trained further = train(previous.best(), epochsLeft / generationsLeft);
    return new State(generation, previous.population(), Double.isFinite(further.cost()) ? further : previous.best(),
        previous.evaluations() + 1);
  }

  /** One minus the paper's equation 1. */
  private double cost(Network network) {
    Cost judged = problem.validationCost(network);
    if (!judged.finite() || !problem.trainingCost(network).finite()) {
      return Double.POSITIVE_INFINITY;
    }
    double weight = arm.complexityWeight();
    return 1 - ((1 - weight) / (1 + judged.value()) + weight / (1 + network.wiring().connections()));
  }
}
