package dev.neurogrove.engine.algorithm.codeenn;

import dev.neurogrove.engine.algorithm.diversity.Brood;
import dev.neurogrove.engine.algorithm.diversity.Champion;
import dev.neurogrove.engine.algorithm.diversity.Genome;
import dev.neurogrove.engine.algorithm.diversity.Population;
import dev.neurogrove.engine.algorithm.diversity.Trim;
import dev.neurogrove.engine.algorithm.diversity.Variation;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Report;
import dev.neurogrove.engine.fitness.table.Scorer;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The paper's Algorithm 2: each layer's sub-population is expanded, tried with the others, and trimmed. */
final class Codeenn implements Algorithm<Codeenn.State> {

  /** The costs are those of the whole networks that were tried in this generation. */
  record State(int generation, List<Population> populations, Champion champion, long evaluations, double bestCost,
      double meanCost) {}

  private static final int BREEDING = 0;
  private static final int TRIALS = 1;
  private static final int PADDING = 2;

  private final CodeennArm arm;
  private final long seed;
  private final Workers workers;
  private final Genome genome;
  private final Scorer scorer;
  private final List<Variation> variations;
  private final List<Trim> trims;

  Codeenn(CodeennArm arm, TrainingData data, long seed, Workers workers) {
    this.arm = arm;
    this.seed = seed;
    this.workers = workers;
    genome = Genome.byLayer(arm, data);
    scorer = new Scorer(data.train(), data.heads(), workers);
    variations = genome.segments().stream().map(layer -> new Variation(arm, layer, arm.keepParents())).toList();
    trims = genome.segments().stream().map(layer -> new Trim(arm, layer)).toList();
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  @Override
  public State start() {
    List<Brood> broods = new ArrayList<>();
    for (int layer = 0; layer < trims.size(); layer++) {
      RandomStream random = RandomStream.of(seed, 0, BREEDING, layer);
      broods.add(Brood.of(Population.random(genome.segments().get(layer), arm.populationSize(), random)));
    }
    return select(0, broods, null);
  }

  @Override
  public State step(State previous, int generation) {
    List<Brood> broods = new ArrayList<>();
    for (int layer = 0; layer < trims.size(); layer++) {
      RandomStream random = RandomStream.of(seed, generation, BREEDING, layer);
      broods.add(variations.get(layer).expand(previous.populations().get(layer), random, workers));
    }
    return select(generation, broods, previous);
  }

  @Override
  public Report report(State state) {
    return new Report(state.champion().network(), state.evaluations(), state.bestCost(), state.meanCost(),
        state.champion().layerChange(), state.generation() >= arm.generations());
  }

  private State select(int generation, List<Brood> broods, @Nullable State previous) {
    Trials trials = new Trials(broods, genome, scorer);
    for (int trial = 0; trial < arm.trials(); trial++) {
      workers.checkInterrupted();
      trials.run(RandomStream.of(seed, generation, TRIALS, trial));
    }
    List<Population> populations = new ArrayList<>();
    for (int layer = 0; layer < trims.size(); layer++) {
      populations.add(trims.get(layer).apply(broods.get(layer), trials.meanCosts(layer),
          RandomStream.of(seed, generation, PADDING, layer), workers));
    }
    Champion champion = trials.challenge(previous == null ? null : previous.champion());
    long evaluations = (previous == null ? 0 : previous.evaluations()) + (long) arm.trials() * broods.getFirst().size();
    return new State(generation, populations, champion, evaluations, trials.tally().lowest(), trials.tally().mean());
  }
}
