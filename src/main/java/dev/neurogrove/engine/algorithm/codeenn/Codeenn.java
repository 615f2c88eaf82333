package dev.neurogrove.engine.algorithm.codeenn;

import dev.neurogrove.engine.algorithm.common.Diversity;
import dev.neurogrove.engine.algorithm.diversity.Brood;
import dev.neurogrove.engine.algorithm.diversity.Champion;
import dev.neurogrove.engine.algorithm.diversity.Genome;
import dev.neurogrove.engine.algorithm.diversity.Population;
import dev.neurogrove.engine.algorithm.diversity.Trim;
import dev.neurogrove.engine.algorithm.diversity.Variation;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.evolution.Report;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The paper's Algorithm 2: each layer's sub-population is expanded, tried with the others, and trimmed. */
final class Codeenn implements Algorithm<Codeenn.State> {

  /** The costs are those of the whole networks that were tried in this generation. */
  record State(int generation, List<Population> populations, Champion champion, long evaluations, double bestCost,
      double meanCost, double diversity) {}

  private static final int BREEDING = 0;
  private static final int TRIALS = 1;
  private static final int PADDING = 2;

  private final CodeennArm arm;
  private final long seed;
  private final Workers workers;
  private final Genome genome;
  private final double ceiling;
  private final List<Variation> variations;
  private final List<Trim> trims;

  Codeenn(CodeennArm arm, Problem problem, long seed, Workers workers) {
    this.arm = arm;
    this.seed = seed;
    this.workers = workers;
    genome = Genome.byLayer(arm, problem, seed);
    // The paper averages error rates. An NRMS has no upper bound, and one wild partner would decide a mean, so it counts
    // as no worse than a constant prediction. Without this, the search does no better on numbers than a random one.
    ceiling = problem.training() == null ? Double.POSITIVE_INFINITY : 1;
    variations = genome.segments().stream().map(layer -> new Variation(arm, layer, arm.keepParents())).toList();
    trims = genome.segments().stream().map(layer -> new Trim(arm, layer)).toList();
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  @Override
  public Proposal<State> start() {
    List<Brood> broods = new ArrayList<>();
    for (int layer = 0; layer < trims.size(); layer++) {
      RandomStream random = RandomStream.of(seed, 0, BREEDING, layer);
      broods.add(Brood.of(Population.random(genome.segments().get(layer), arm.populationSize(), random)));
    }
    return tryOut(0, broods, null);
  }

  @Override
  public Proposal<State> step(State previous, int generation) {
    List<Brood> broods = new ArrayList<>();
    for (int layer = 0; layer < trims.size(); layer++) {
      RandomStream random = RandomStream.of(seed, generation, BREEDING, layer);
      broods.add(variations.get(layer).expand(previous.populations().get(layer), random, workers));
    }
    return tryOut(generation, broods, previous);
  }

  @Override
  public Report report(State state) {
    return new Report(state.champion().network(), state.evaluations(), state.bestCost(), state.meanCost(),
        state.champion().measurements(state.diversity()), state.generation() >= arm.generations());
  }

  private Proposal<State> tryOut(int generation, List<Brood> broods, @Nullable State previous) {
    Trials trials = new Trials(broods, genome, ceiling, arm.trials(),
        trial -> RandomStream.of(seed, generation, TRIALS, trial));
    return trials.ask(() -> Proposal.done(select(generation, broods, trials, previous)));
  }

  private State select(int generation, List<Brood> broods, Trials trials, @Nullable State previous) {
    List<Population> populations = new ArrayList<>();
    for (int layer = 0; layer < trims.size(); layer++) {
      populations.add(trims.get(layer).apply(broods.get(layer), trials.meanCosts(layer),
          RandomStream.of(seed, generation, PADDING, layer), workers));
    }
    Champion champion = trials.challenge(previous == null ? null : previous.champion());
    long evaluations = (previous == null ? 0 : previous.evaluations()) + (long) arm.trials() * broods.getFirst().size();
    double diversity = 0;
    for (Population layer : populations) {
      diversity += Diversity.of(layer.solutions()) / populations.size();
    }
    return new State(generation, populations, champion, evaluations, trials.tally().lowest(), trials.tally().mean(),
        diversity);
  }
}
