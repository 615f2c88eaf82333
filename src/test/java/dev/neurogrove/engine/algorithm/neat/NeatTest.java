package dev.neurogrove.engine.algorithm.neat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.evolution.StopReason;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NeatTest {

  private static final NeatArm GROWING = Searches.arm(NeatArm.class, "addNeuronRate: 0.3, addConnectionRate: 0.7");
  private static final Problem STEPWISE = new Problem(2, 2, Set.of(Problem.Trait.SEQUENTIAL), null);

  private final RandomStream random = RandomStream.of(4);

  @Test
  void distanceCountsTheGenesThatDoNotMatchAndTheWeightsThatDo() {
    NeatGenome one = genome(new int[]{0, 1, 2, 5}, 1, 1, 1, 1);
    NeatGenome other = genome(new int[]{0, 2, 3, 7, 8}, 2, -1, 1, 1, 1);

    assertThat(one.distance(other, 1, 0.4)).isEqualTo(5 + 0.4 * 1.5).isEqualTo(other.distance(one, 1, 0.4));
  }

  @Test
  void aChildHasTheFitterParentsStructureAndWeightsOfBoth() {
    NeatGenome fitter = genome(new int[]{0, 1, 4}, 1, 1, 1);
    NeatGenome weaker = genome(new int[]{0, 2, 3}, 3, 3, 3);
    List<NeatGenome> children = Stream.generate(() -> fitter.crossedWith(weaker, random)).limit(100).toList();

    assertThat(children).allSatisfy(child -> assertThat(child.genes()).extracting(Gene::innovation)
        .containsExactly(0, 1, 4));
    assertThat(children).extracting(child -> child.genes().getFirst().weight()).containsOnly(1f, 2f, 3f);
    assertThat(children).extracting(child -> child.genes().get(1).weight()).containsOnly(1f);
  }

  @Test
  void theSameSplitInOneGenerationGetsTheSameNumbers() {
    Mutations mutations =
        new Mutations(GROWING, new Problem(1, 1, Set.of(), null), new Mutations.Counters(2, 2), random);
    NeatGenome parent = NeatGenome.minimal(1, 1, random);
    float weight = parent.genes().getLast().weight();

    assertThat(mutations.addNeuron(parent)).isEqualTo(mutations.addNeuron(parent));
    assertThat(mutations.addNeuron(parent).genes().subList(1, 4)).containsExactly(
        new Gene(1, 0, 1, false, weight, false), new Gene(2, 0, 2, false, 1, true),
        new Gene(3, 2, 1, false, weight, true));
    assertThat(mutations.counters()).isEqualTo(new Mutations.Counters(4, 3));
  }

  @Test
  void aGrownNetworkWorksOutWhatItsGenesSay() {
    NeatGenome genome = NeatGenome.minimal(2, 2, random);
    Mutations.Counters counters = new Mutations.Counters(6, 4);
    float[][] inputs = {{0.5f, -0.2f, 0.9f, 0.1f}, {-0.7f, 0.3f, 0, 0.4f}};
    for (int generation = 0; generation < 60; generation++) {
      Mutations mutations = new Mutations(GROWING, STEPWISE, counters, random);
      genome = mutations.mutate(genome.crossedWith(genome, random));
      counters = mutations.counters();

      float[][] outputs =
          ForwardPass.outputs(NeatDecoder.of(STEPWISE).decode(genome), new Patterns(4, inputs, new float[0][]));

      for (int step = 0; step < 4; step++) {
        assertThat((double) outputs[1][step]).isCloseTo(value(genome, 3, step, inputs), within(1e-3));
      }
    }
    assertThat(genome.genes()).anyMatch(Gene::delayed).hasSizeGreaterThan(40);
  }

  @Test
  void speciesGetChildrenByTheirMeanFitnessAndAStaleOneGetsNone() {
    NeatArm arm = Searches.arm(NeatArm.class, "populationSize: 100");

    assertThat(FitnessSharing.children(List.of(species(0, -30), species(15, -20), species(0, -20, -10, 0)), 1, arm))
        .containsExactly(75, 0, 25);
  }

  /** The paper's mean is 4,755 evaluations, and its networks have 2.35 hidden neurons. */
  @Test
  void solvesXorInAboutThePublishedEvaluations() {
    Patterns xor = new Patterns(4, new float[][]{{-1, -1, 1, 1}, {-1, 1, -1, 1}}, new float[][]{{0, 1, 1, 0}});
    SplitData data = new SplitData(new TrainingData(xor, xor, List.of(new Head.Classes(0, 1))), xor);
    NeatArm arm = Searches.arm(NeatArm.class, "stop: {targetError: 0}");

    List<Searches.Finished> runs = LongStream.range(0, 20).mapToObj(seed -> Searches.run(arm, data, seed)).toList();

    assertThat(runs).allMatch(run -> run.reason() == StopReason.TARGET_ERROR && run.last().hiddenNeurons() > 0);
    assertThat(runs.stream().mapToLong(run -> run.last().evaluations()).average().orElseThrow())
        .isBetween(4755 / 2.0, 4755 * 1.5);
  }

  /** Straight from the genes, by recursion. */
  private static double value(NeatGenome genome, int node, int step, float[][] inputs) {
    if (step < 0 || node < 2) {
      return step < 0 ? 0 : node == Gene.BIAS ? 1 : inputs[node][step];
    }
    double sum = genome.genes().stream().filter(gene -> gene.enabled() && gene.to() == node)
        .mapToDouble(gene -> gene.weight() * value(genome, gene.from(), step - (gene.delayed() ? 1 : 0), inputs)).sum();
    return node < 4 ? sum : 1 / (1 + Math.exp(-4.9 * sum));
  }

  private static NeatGenome genome(int[] innovations, float... weights) {
    return new NeatGenome(IntStream.range(0, weights.length)
        .mapToObj(index -> new Gene(innovations[index], index, 9, false, weights[index], true)).toList());
  }

  private static Species species(int stale, double... costs) {
    return new Species(Arrays.stream(costs).mapToObj(cost -> new Species.Member(null, new Cost(cost, 0))).toList(),
        Cost.WORST, stale);
  }
}
