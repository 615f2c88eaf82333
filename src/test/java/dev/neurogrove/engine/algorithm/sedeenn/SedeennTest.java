package dev.neurogrove.engine.algorithm.sedeenn;

import static dev.neurogrove.engine.fitness.Measures.TRAIN_ERROR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.algorithm.diversity.Genome;
import dev.neurogrove.engine.algorithm.diversity.Population;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.table.Scorer;
import dev.neurogrove.engine.parallel.Workers;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SedeennTest {

  /** The second setting breeds many copies, and the third pads in every generation. */
  @ParameterizedTest
  @ValueSource(strings = {"", "trim: {minDistance: 0}, variation: {mutationRate: 0.005}", "trim: {minDistance: 1.4}"})
  void everySolutionCarriesItsTrueCostAndTheBestIsNeverLost(String settings) {
    TrainingData data = Samples.CLASSES.training();
    SedeennArm arm = Searches.arm(SedeennArm.class, settings);
    Sedeenn sedeenn = new Sedeenn(arm, Searches.problem(data), 7, Workers.CALLER);
    Genome genome = Genome.inOnePiece(arm, Searches.problem(data), 7);
    Scorer scorer = new Scorer(data.train(), data.heads(), Workers.CALLER);

    Sedeenn.State state = Searches.answer(sedeenn.start(), data);
    for (int generation = 1; generation <= 15; generation++) {
      Sedeenn.State before = state;
      state = Searches.answer(sedeenn.step(before, generation), data);

      Population population = state.population();
      List<Cost> costs = Arrays.stream(population.solutions()).map(genes -> scorer.cost(genome.decode(genes))).toList();
      assertThat(population.costs()).hasSize(50).containsExactlyElementsOf(costs);
      assertThat(scorer.cost(state.champion().network())).isEqualTo(Collections.min(costs))
          .isLessThanOrEqualTo(before.champion().cost());
      assertThat(state.evaluations() - before.evaluations()).isEqualTo(200 + 50 - population.survivors());
    }
  }

  @Test
  void fineTuningLowersTheErrorWithGenesThatStayInRangeAndCarryTheirTrueCost() {
    TrainingData data = Samples.NUMBER.training();
    SedeennArm arm = Searches.arm(SedeennArm.class, "generations: 15, fineTuning: {}");
    Sedeenn sedeenn = new Sedeenn(arm, Searches.problem(data), 7, Workers.CALLER);
    Genome genome = Genome.inOnePiece(arm, Searches.problem(data), 7);
    Scorer scorer = new Scorer(data.train(), data.heads(), Workers.CALLER);

    Sedeenn.State state = Searches.answer(sedeenn.start(), data);
    for (int generation = 1; generation <= 15; generation++) {
      state = Searches.answer(sedeenn.step(state, generation), data);
    }

    for (int solution = 0; solution < 50; solution++) {
      float[] genes = state.population().solutions()[solution];
      assertThat(IntStream.range(0, genes.length)).allMatch(gene -> Math.abs(genes[gene]) <= 2);
      assertThat(state.population().costs()[solution]).isEqualTo(scorer.cost(genome.decode(genes)));
    }
    double untuned = Searches.run(Searches.arm(SedeennArm.class, "generations: 15"), Samples.NUMBER.data(), 7).last()
        .value(TRAIN_ERROR);
    assertThat(state.champion().cost().value()).isLessThan(untuned / 2);
  }
}
