package dev.neurogrove.engine.algorithm.diversity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.algorithm.sedeenn.SedeennArm;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrimTest {

  @Test
  void keepsTheEliteThenOnlyTheDistantAndPadsTheRest() {
    SedeennArm arm = Searches.arm(SedeennArm.class, "populationSize: 6, trim: {elite: 2, minDistance: 0.25}");
    Segment segment = segment(arm);
    float[] values = {1.25f, 1, 1, 1.125f, -1, -0.875f};
    Cost[] costs = {new Cost(0.2, 1), new Cost(0.1, 2), new Cost(0.1, 1), new Cost(0.1, 3), Cost.WORST, Cost.WORST};
    float[][] solutions = new float[values.length][segment.length()];
    IntStream.range(0, values.length).forEach(solution -> Arrays.fill(solutions[solution], values[solution]));

    Population next = new Trim(arm, segment).apply(Brood.of(new Population(solutions, costs, 0)), costs,
        RandomStream.of(1), Workers.CALLER);

    assertThat(next.survivors()).isEqualTo(4);
    assertThat(Arrays.asList(next.solutions())).startsWith(solutions[2], solutions[1], solutions[0], solutions[4]);
    assertThat(next.costs()).containsExactly(costs[2], costs[1], costs[0], Cost.WORST, Cost.WORST, Cost.WORST);
    assertThat(distance(next.solutions()[4], next.solutions()[5])).isBetween(1.0, 1.7);
  }

  /** A cost that draws the population together, and that also changes for parents, as it does in CoDeeNN. */
  @ParameterizedTest
  @CsvSource({"0.1, 5, true, 0", "0.1, 5, true, 3", "0.5, 1, true, 3", "0.9, 3, true, 0", "0.3, 5, false, 1",
      "0, 5, true, 0"})
  void agreesWithThePlainDefinitionAsAPopulationConverges(double minDistance, int elite, boolean keepParents,
      int noise) {
    SedeennArm arm = Searches.arm(SedeennArm.class,
        "hiddenLayers: [3], populationSize: 20, trim: {elite: " + elite + ", minDistance: " + minDistance + "}");
    Segment segment = segment(arm);
    Variation variation = new Variation(arm, segment, keepParents);
    RandomStream random = RandomStream.of(5);
    Population population = Population.random(segment, 20, random);
    for (int generation = 0; generation < 120; generation++) {
      Brood brood = variation.expand(population, random, Workers.CALLER);
      Cost[] costs = Arrays.stream(brood.solutions()).map(genes -> new Cost(
          Math.floor(30 * distance(genes, new float[genes.length]) + noise * random.nextDouble()), random.nextInt(2)))
          .toArray(Cost[]::new);

      population = new Trim(arm, segment).apply(brood, costs, random, Workers.CALLER);

      assertThat(Arrays.copyOf(population.solutions(), population.survivors()))
          .isDeepEqualTo(plainTrim(arm, brood.solutions(), costs));
    }
  }

  private static float[][] plainTrim(SedeennArm arm, float[][] solutions, Cost[] costs) {
    List<float[]> kept = new ArrayList<>();
    for (int index : IntStream.range(0, costs.length).boxed().sorted(Comparator.comparing(i -> costs[i])).toList()) {
      if (kept.size() < arm.trim().elite() || (kept.size() < arm.populationSize()
          && kept.stream().allMatch(other -> distance(solutions[index], other) >= arm.trim().minDistance()))) {
        kept.add(solutions[index]);
      }
    }
    return kept.toArray(float[][]::new);
  }

  private static double distance(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(gene -> Math.abs(a[gene] - b[gene])).sum() / a.length;
  }

  private static Segment segment(SedeennArm arm) {
    return Genome.inOnePiece(arm, Searches.problem(Samples.CLASSES.training()), 7).segments().getFirst();
  }
}
