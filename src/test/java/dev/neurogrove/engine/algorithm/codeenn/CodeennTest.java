package dev.neurogrove.engine.algorithm.codeenn;

import static dev.neurogrove.engine.fitness.Measures.BEST_COST;
import static dev.neurogrove.engine.fitness.Measures.LAYER_CHANGE;
import static dev.neurogrove.engine.fitness.Measures.TRAIN_ERROR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.algorithm.diversity.Brood;
import dev.neurogrove.engine.algorithm.diversity.Genome;
import dev.neurogrove.engine.algorithm.diversity.Population;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.fitness.table.Scorer;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeennTest {

  private static final TrainingData DATA = Samples.NUMBER.training();

  @Test
  void aSubSolutionCostsTheMeanOfItsNetworksWithUniformPartners() {
    Genome genome = Genome.byLayer(Searches.arm(CodeennArm.class, "hiddenLayers: [2], nodeFunctions: ['tanh']"),
        Searches.problem(DATA), 7);
    Scorer scorer = new Scorer(DATA.train(), DATA.heads(), Workers.CALLER);
    RandomStream random = RandomStream.of(3);
    List<Brood> broods = genome.segments().stream().map(layer -> Brood.of(Population.random(layer, 4, random)))
        .toList();
    double[][] means = new double[2][4];
    double lowest = Double.POSITIVE_INFINITY;
    for (int first = 0; first < 4; first++) {
      for (int second = 0; second < 4; second++) {
        double error = scorer.cost(genome.decode(broods.get(0).solutions()[first], broods.get(1).solutions()[second]))
            .value();
        means[0][first] += error / 4;
        means[1][second] += error / 4;
        lowest = Math.min(lowest, error);
      }
    }

    Trials trials = new Trials(broods, genome, Double.POSITIVE_INFINITY, 3000, _ -> random);
    Searches.answer(trials.ask(() -> Proposal.done(true)), DATA);

    for (int layer = 0; layer < 2; layer++) {
      assertThat(Arrays.stream(trials.meanCosts(layer)).mapToDouble(cost -> cost.value()).toArray())
          .containsExactly(means[layer], within(0.01));
    }
    assertThat(scorer.cost(trials.challenge(null).network()).value()).isEqualTo(lowest);
  }

  @ParameterizedTest
  @CsvSource({"true, 50", "false, 40"})
  void parentsAreTriedAgainOnlyWhenKept(boolean keepParents, int tried) {
    CodeennArm arm = Searches.arm(CodeennArm.class, "populationSize: 10, keepParents: " + keepParents);
    Codeenn codeenn = new Codeenn(arm, Searches.problem(DATA), 1, Workers.CALLER);

    Codeenn.State first = Searches.answer(codeenn.start(), DATA);
    Codeenn.State second = Searches.answer(codeenn.step(first, 1), DATA);

    assertThat(second.evaluations()).isEqualTo(3 * 10 + 3 * tried);
    List<float[]> parents = first.populations().stream().flatMap(layer -> Arrays.stream(layer.solutions())).toList();
    assertThat(second.populations().stream().flatMap(layer -> Arrays.stream(layer.solutions()))
        .anyMatch(parents::contains)).isEqualTo(keepParents);
  }

  @Test
  void theResultIsTheBestWholeNetworkOfAnyGeneration() {
    List<Generation> generations = Searches.run(Searches.arm(CodeennArm.class, "populationSize: 10, generations: 30"),
        Samples.NUMBER.data(), 1).generations();

    double lowest = Double.POSITIVE_INFINITY;
    for (Generation generation : generations) {
      lowest = Math.min(lowest, generation.value(BEST_COST));
      assertThat(generation.value(TRAIN_ERROR)).isEqualTo(lowest);
      assertThat(generation.values(LAYER_CHANGE)).hasSize(4);
    }
    assertThat(generations).anyMatch(generation -> generation.value(BEST_COST) > generation.value(TRAIN_ERROR));
  }
}
