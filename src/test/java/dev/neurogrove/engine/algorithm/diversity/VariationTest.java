package dev.neurogrove.engine.algorithm.diversity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.algorithm.sedeenn.SedeennArm;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each parent has all its genes at one value of its own, so a child's genes tell where they came from. */
class VariationTest {

  private static final float[] VALUES = {0, 1, 4, 16, 64};
  private static final int GENES = 116;

  private record Child(int parent, float[] genes) {}

  @Test
  void crossoverJoinsTheParentsHeadToAnothersTailAtAUniformCut() {
    long[] cuts = new long[GENES - 1];
    long[] partners = new long[VALUES.length - 1];
    for (Child child : children("operators: ['crossover']", 100)) {
      float tail = child.genes[GENES - 1];
      int cut = count(child.genes, VALUES[child.parent]);
      assertThat(Arrays.copyOfRange(child.genes, cut, GENES)).containsOnly(tail);
      cuts[cut - 1]++;
      partners[Math.floorMod(Arrays.binarySearch(VALUES, tail) - child.parent, VALUES.length) - 1]++;
    }
    assertUniform(cuts);
    assertUniform(partners);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.75, 0.6})
  void minglingFavoursTheFitterParentAtEveryGene(double bias) {
    List<Child> children = children("operators: ['mingling'], minglingBias: " + bias, 100);
    int[] fromFitter = new int[GENES];
    for (Child child : children) {
      assertThat(child.genes).contains(VALUES[child.parent]);
      // The larger the value, the lower the cost.
      double fitter = IntStream.range(0, GENES).mapToDouble(gene -> child.genes[gene]).max().orElseThrow();
      for (int gene = 0; gene < GENES; gene++) {
        fromFitter[gene] += child.genes[gene] == fitter ? 1 : 0;
      }
    }
    assertThat(Arrays.stream(fromFitter).average().orElseThrow() / children.size()).isCloseTo(bias, within(0.003));
    for (int count : fromFitter) {
      assertThat((double) count / children.size()).isCloseTo(bias, within(0.03));
    }
  }

  @Test
  void mutationMovesATenthOfTheGenesByANormalStep() {
    List<Child> children = children("operators: ['mutation']", 100);
    long[] changes = new long[GENES];
    List<Double> steps = new ArrayList<>();
    for (Child child : children) {
      for (int gene = 0; gene < GENES; gene++) {
        if (child.genes[gene] != VALUES[child.parent]) {
          changes[gene]++;
          steps.add((double) child.genes[gene] - VALUES[child.parent]);
        }
      }
    }
    assertUniform(changes);
    assertThat((double) steps.size() / GENES / children.size()).isCloseTo(0.1, within(0.002));
    assertThat(steps.stream().mapToDouble(step -> step).average().orElseThrow()).isCloseTo(0, within(0.01));
    assertThat(steps.stream().mapToDouble(step -> step * step).average().orElseThrow()).isCloseTo(0.25, within(0.01));
  }

  @Test
  void differentialEvolutionAddsHalfTheDifferenceOfTwoOthers() {
    Set<Float> expected = new HashSet<>();
    for (int y = 1; y < VALUES.length; y++) {
      for (int z = 1; z < VALUES.length; z++) {
        if (y != z) {
          expected.add(VALUES[0] + (VALUES[y] - VALUES[z]) / 2);
        }
      }
    }
    List<Child> ofFirst = children("operators: ['differential']", 100).stream().filter(c -> c.parent == 0).toList();

    assertThat(ofFirst).allMatch(child -> count(child.genes, child.genes[0]) == GENES);
    assertThat(ofFirst).extracting(child -> child.genes[0]).hasSameElementsAs(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mutation", "differential"})
  void genesPushedOutOfTheRangeAreClamped(String operator) {
    List<Child> children = children(
        "operators: ['" + operator + "'], mutationRate: 1, mutationDeviation: 50, differentialWeight: 2", 64);

    var genes = children.stream().flatMapToDouble(child -> IntStream.range(0, GENES).mapToDouble(i -> child.genes[i]))
        .summaryStatistics();
    assertThat(genes.getMin()).isEqualTo(-64);
    assertThat(genes.getMax()).isEqualTo(64);
  }

  private static List<Child> children(String variation, int range) {
    SedeennArm arm = Searches.arm(SedeennArm.class,
        "populationSize: 5, geneRange: " + range + ", variation: {" + variation + "}");
    Variation operators =
        new Variation(arm,
            Genome.inOnePiece(arm, Searches.problem(Samples.CLASSES.training()), 7).segments().getFirst(),
            false);
    Population parents = new Population(new float[VALUES.length][GENES], new Cost[VALUES.length], VALUES.length);
    for (int parent = 0; parent < VALUES.length; parent++) {
      Arrays.fill(parents.solutions()[parent], VALUES[parent]);
      parents.costs()[parent] = new Cost(0.5, 100 - VALUES[parent]);
    }
    List<Child> children = new ArrayList<>();
    for (int round = 0; round < 1000; round++) {
      Brood brood = operators.expand(parents, RandomStream.of(round), Workers.CALLER);
      for (int child = 0; child < brood.size(); child++) {
        children.add(new Child(child, brood.solutions()[child].clone()));
      }
    }
    return children;
  }

  private static int count(float[] genes, float value) {
    return (int) IntStream.range(0, genes.length).filter(gene -> genes[gene] == value).count();
  }

  private static void assertUniform(long[] counts) {
    assertThat(ChiSquareTest.withDefaults().test(counts).getPValue()).isGreaterThan(0.001);
  }
}
