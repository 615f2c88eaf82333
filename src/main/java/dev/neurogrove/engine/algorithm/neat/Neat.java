package dev.neurogrove.engine.algorithm.neat;

import dev.neurogrove.engine.algorithm.common.CostTally;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.evolution.Report;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each generation breeds within species, asks for all costs, and sorts the children into species again. */
final class Neat implements Algorithm<Neat.State> {

  /** The stale generations are those since the best cost fell. */
  record State(int generation, List<Species> species, Mutations.Counters counters, Network best, Cost bestCost,
      int stale) {}

  private static final int BREEDING = 0;
  private static final int SORTING = 1;
  private static final double INTERSPECIES_RATE = 0.001;
  /** A species with more members than this passes its champion on unchanged. */
  private static final int MEMBERS_FOR_ELITISM = 5;

  private final NeatArm arm;
  private final Problem problem;
  private final long seed;
  private final Workers workers;
  private final NeatDecoder decoder;

  Neat(NeatArm arm, Problem problem, long seed, Workers workers) {
    this.arm = arm;
    this.problem = problem;
    this.seed = seed;
    this.workers = workers;
    decoder = NeatDecoder.of(problem);
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  @Override
  public Proposal<State> start() {
    RandomStream random = RandomStream.of(seed, 0, BREEDING, 0);
    List<NeatGenome> genomes = Stream.generate(() -> NeatGenome.minimal(problem.inputs(), problem.outputs(), random))
        .limit(arm.populationSize()).toList();
    return evaluate(0, genomes,
        new Mutations.Counters(genomes.getFirst().genes().size(), problem.inputs() + problem.outputs()), null);
  }

  @Override
  public Proposal<State> step(State previous, int generation) {
    RandomStream random = RandomStream.of(seed, generation, BREEDING, 0);
    Mutations mutations = new Mutations(arm, problem, previous.counters(), random);
    int[] children = FitnessSharing.children(previous.species(), previous.stale(), arm);
    List<NeatGenome> genomes = new ArrayList<>();
    for (int index = 0; index < children.length; index++) {
      Species species = previous.species().get(index);
      for (int child = 0; child < children[index]; child++) {
        workers.checkInterrupted();
        genomes.add(child == 0 && species.members().size() > MEMBERS_FOR_ELITISM
            ? species.champion().genome()
            : mutations.mutate(breed(species, previous.species(), random)));
      }
    }
    return evaluate(generation, genomes, mutations.counters(), previous);
  }

  private NeatGenome breed(Species species, List<Species> all, RandomStream random) {
    Species.Member mother = species.parent(arm.survivalShare(), random);
    if (!random.chance(arm.crossoverRate())) {
      return mother.genome();
    }
    Species.Member father = (random.chance(INTERSPECIES_RATE) ? all.get(random.nextInt(all.size())) : species)
        .parent(arm.survivalShare(), random);
    return Species.FITTER_FIRST.compare(mother, father) <= 0
        ? mother.genome().crossedWith(father.genome(), random)
        : father.genome().crossedWith(mother.genome(), random);
  }

  private Proposal<State> evaluate(int generation, List<NeatGenome> genomes, Mutations.Counters counters,
      @Nullable State previous) {
    return Proposal.ask(Candidates.of(genomes.stream().map(decoder::decode).toList()), costs -> {
      List<Species> species = Species.sort(
          IntStream.range(0, costs.length).mapToObj(i -> new Species.Member(genomes.get(i), costs[i])).toList(),
          previous == null ? List.of() : previous.species(), arm, RandomStream.of(seed, generation, SORTING, 0));
      Species.Member best = species.getFirst().champion();
      return Proposal.done(previous == null || best.cost().compareTo(previous.bestCost()) < 0
          ? new State(generation, species, counters, decoder.decode(best.genome()), best.cost(), 0)
          : new State(generation, species, counters, previous.best(), previous.bestCost(), previous.stale() + 1));
    });
  }

  @Override
  public Report report(State state) {
    CostTally tally = new CostTally();
    NeatGenome best = state.species().getFirst().champion().genome();
    double distances = 0;
    for (Species species : state.species()) {
      for (Species.Member member : species.members()) {
        tally.add(member.cost().value());
        distances += best.distance(member.genome(), arm.structureCoefficient(), arm.weightCoefficient());
      }
    }
    return new Report(state.best(), (state.generation() + 1L) * arm.populationSize(), tally.lowest(), tally.mean(),
        List.of(Measures.DIVERSITY.of(distances / arm.populationSize()), Measures.SPECIES.of(state.species().size())),
        state.generation() >= arm.generations());
  }
}
