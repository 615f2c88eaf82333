package dev.neurogrove.engine.algorithm.neat;

import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One generation's mutations. The same new structure gets the same innovation number in all its genomes. */
final class Mutations {

  /** Bounds a run's memory: a genome that has gained so many genes grows no more. */
  static final int MAX_NEW_GENES = 1000;

  private static final double REDRAWN = 0.1;
  /** Beyond this a neuron with the paper's slope is all but a step, and weights would only drift. */
  private static final float MAX_WEIGHT = 8;
  private static final int TRIES_FOR_A_CONNECTION = 20;

  /** The next free innovation number and node. */
  record Counters(int innovation, int node) {}

  private record Link(int from, int to, boolean delayed) {}

  private final NeatArm arm;
  private final Problem problem;
  private final RandomStream random;
  private final Map<Link, Integer> innovations = new HashMap<>();
  /** By the innovation number of the connection that it splits. */
  private final Map<Integer, Integer> newNodes = new HashMap<>();
  private final Counters before;

  Mutations(NeatArm arm, Problem problem, Counters before, RandomStream random) {
    this.arm = arm;
    this.problem = problem;
    this.before = before;
    this.random = random;
  }

  Counters counters() {
    return new Counters(before.innovation() + innovations.size(), before.node() + newNodes.size());
  }

  NeatGenome mutate(NeatGenome genome) {
    boolean room = genome.genes().size() + 2 <= (problem.inputs() + 1) * problem.outputs() + MAX_NEW_GENES;
    if (room && random.chance(arm.addNeuronRate())) {
      return addNeuron(genome);
    } else if (room && random.chance(arm.addConnectionRate())) {
      return addConnection(genome);
    }
    return random.chance(arm.weightMutationRate()) ? moveWeights(genome) : genome;
  }

  private NeatGenome moveWeights(NeatGenome genome) {
    List<Gene> genes = new ArrayList<>(genome.genes().size());
    for (Gene gene : genome.genes()) {
      float from = random.chance(REDRAWN) ? 0 : gene.weight();
      genes.add(gene.withWeight(Math.clamp(from + randomWeight(), -MAX_WEIGHT, MAX_WEIGHT)));
    }
    return new NeatGenome(genes);
  }

  /** Splits a connection: the one into the new neuron gets a weight of 1, and the one out of it the old weight. */
  NeatGenome addNeuron(NeatGenome genome) {
    List<Gene> splittable = genome.genes().stream().filter(gene -> gene.enabled() && gene.from() != Gene.BIAS).toList();
    if (splittable.isEmpty()) {
      return genome;
    }
    Gene split = splittable.get(random.nextInt(splittable.size()));
    int node = newNodes.computeIfAbsent(split.innovation(), _ -> counters().node());
    List<Gene> genes = new ArrayList<>(genome.genes());
    genes.set(genes.indexOf(split), split.withEnabled(false));
    return new NeatGenome(genes)
        .with(List.of(gene(split.from(), node, split.delayed(), 1), gene(node, split.to(), false, split.weight())));
  }

  /** Outputs come last in a network, so they are read only a step late. */
  NeatGenome addConnection(NeatGenome genome) {
    int inputs = problem.inputs();
    int[] neurons = genome.genes().stream().mapToInt(Gene::to).distinct().toArray();
    for (int tries = 0; tries < TRIES_FOR_A_CONNECTION; tries++) {
      boolean delayed = problem.is(Problem.Trait.SEQUENTIAL) && random.chance(arm.delayedShare());
      int to = neurons[random.nextInt(neurons.length)];
      int drawn = random.nextInt(1 + inputs + neurons.length) - 1;
      int from = drawn < inputs ? drawn : neurons[drawn - inputs];
      boolean fromOutput = from >= inputs && from < inputs + problem.outputs();
      if ((delayed ? from != Gene.BIAS : !fromOutput && !genome.feeds(to, from))
          && !genome.connects(from, to, delayed)) {
        return genome.with(List.of(gene(from, to, delayed, randomWeight())));
      }
    }
    return genome;
  }

  private Gene gene(int from, int to, boolean delayed, float weight) {
    int innovation = innovations.computeIfAbsent(new Link(from, to, delayed), _ -> counters().innovation());
    return new Gene(innovation, from, to, delayed, weight, true);
  }

  private float randomWeight() {
    return random.nextFloat(-arm.mutationPower().floatValue(), arm.mutationPower().floatValue());
  }
}
