package dev.neurogrove.engine.fitness.table;

import static dev.neurogrove.engine.fitness.Measures.ERROR;
import static dev.neurogrove.engine.fitness.Measures.KAPPA;
import static dev.neurogrove.engine.fitness.Measures.MAX_ERROR;
import static dev.neurogrove.engine.fitness.Measures.RMSE;
import static dev.neurogrove.engine.network.Specimens.passing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Specimens;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScorerTest {

  /** 50 rows: observed agreement 0.7, agreement by chance 0.5 * 0.6 + 0.5 * 0.4 = 0.5, so kappa is 0.4. */
  @Test
  void kappaOfAWorkedExample() {
    float[] predicted = new float[50];
    float[] actual = new float[50];
    Arrays.fill(actual, 25, 50, 1);
    Arrays.fill(predicted, 20, 25, 1);
    Arrays.fill(predicted, 35, 50, 1);

    Score score = score(new float[][]{predicted}, new float[][]{actual}, new Head.Classes(0, 1));

    assertThat(score.fields().get("confusion")).isEqualTo(new int[][]{{20, 5}, {10, 15}});
    assertThat(score.get(ERROR)).isEqualTo(0.3);
    assertThat(score.get(KAPPA)).isCloseTo(0.4, within(1e-12));
  }

  /** Squared errors sum to 1.25, and squared deviations from the mean to 5, so the NRMS is 0.5. */
  @Test
  void nrmsOfAWorkedExampleWithTheOtherMeasuresInTheTargetsUnits() {
    Score score =
        score(new float[][]{{1, 2.5f, 3, 3}}, new float[][]{{1, 2, 3, 4}}, new Head.Numeric(0, 100, 10));

    assertThat(score.get(ERROR)).isCloseTo(0.5, within(1e-7));
    assertThat(score.get(RMSE)).isCloseTo(10 * Math.sqrt(1.25 / 4), within(1e-6));
    assertThat(score.get(MAX_ERROR)).isEqualTo(10);
  }

  @Test
  void tiesGoToTheFirstClass() {
    float[][] tied = {{1, 0}, {1, 1}, {0, 1}};
    assertThat(score(tied, new float[][]{{1, 0}, {0, 1}, {0, 0}}, new Head.Classes(0, 3)).get(ERROR)).isZero();
    assertThat(score(new float[][]{{0.5f}}, new float[][]{{0}}, new Head.Classes(0, 1)).get(ERROR)).isZero();
  }

  /** Each row has the right label: by saturation, at the Gaussian's floor, by a rounding, and the last one clearly. */
  @Test
  void aSearchGainsNothingFromATieThoughItsLabelIsReportedAsRight() {
    Scorer two = new Scorer(new Patterns(4, new float[][]{{1, 0x1p-60f, 0.3f, 0.3f}, {1, 0x1p-60f, 0.3000001f, 0.301f}},
        new float[][]{{1, 1, 0, 0}, {0, 0, 1, 1}}), List.of(new Head.Classes(0, 2)), Workers.CALLER);
    Scorer one = new Scorer(new Patterns(4, new float[][]{{0.5f, 0.50001f, 0.499f, 0.501f}},
        new float[][]{{0, 1, 0, 1}}), List.of(new Head.Classes(0, 1)), Workers.CALLER);

    assertThat(two.cost(passing(2)).value()).isEqualTo(0.75);
    assertThat(two.error(passing(2))).isZero();
    assertThat(one.cost(passing(1)).value()).isEqualTo(0.5);
    assertThat(one.error(passing(1))).isZero();
  }

  @Test
  void aRowIsWrongWhenAnyOfItsTargetsIs() {
    Score score = score(new float[][]{{1, 0, 1, 0}, {1, 1, 0, 0}},
        new float[][]{{1, 1, 1, 1}, {1, 1, 1, 1}}, new Head.Classes(0, 1), new Head.Classes(1, 1));

    assertThat(score.get(ERROR)).isEqualTo(0.75);
    assertThat((List<?>) score.fields().get("targets")).extracting(each -> ((Score) each).get(ERROR))
        .containsExactly(0.5, 0.5);
  }

  @Test
  void undefinedMeasuresAreNull() {
    assertThat(score(new float[][]{{1, 2}}, new float[][]{{3, 3}}, new Head.Numeric(0, 0, 1)).get(ERROR)).isNull();
    assertThat(score(new float[][]{{1, 1}}, new float[][]{{1, 1}}, new Head.Classes(0, 1)).get(KAPPA)).isNull();
    assertThat(score(new float[1][0], new float[1][0], new Head.Classes(0, 1)).get(ERROR)).isNull();
  }

  @Test
  void oneOverflowingRowMakesTheWorstCost() {
    Patterns patterns = new Patterns(3, new float[][]{{0, Float.POSITIVE_INFINITY, 1}}, new float[1][3]);
    assertThat(new Scorer(patterns, List.of(new Head.Classes(0, 1)), Workers.CALLER).cost(passing(1)))
        .isEqualTo(Cost.WORST);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 17, 75, 256, 257, 4200})
  void aBatchCostsWhatItsNetworksOutputsSay(int rows) {
    RandomStream random = RandomStream.of(rows);
    Head.Classes head = new Head.Classes(0, 3);
    Patterns patterns = Specimens.patterns(rows, 4, 3, random);
    for (int row = 0; row < rows; row++) {
      int label = random.nextInt(3);
      for (int output = 0; output < 3; output++) {
        patterns.targets()[output][row] = output == label ? 1 : 0;
      }
    }
    Wiring shared = Wiring.layered(4, 4, 5, 3);
    List<Network> networks = IntStream.range(0, 30).mapToObj(index -> Specimens.network(
        index % 13 == 12 ? Specimens.sparse(4, 5, 3, random) : shared, WeightFunction.values(), NodeFunction.values(),
        random)).toList();
    Scorer scorer = new Scorer(patterns, List.of(head), Workers.CALLER);

    Cost[] costs = scorer.costs(Candidates.of(networks));

    for (int index = 0; index < costs.length; index++) {
      float[][] outputs = ForwardPass.outputs(networks.get(index), patterns);
      long wrong = IntStream.range(0, rows)
          .filter(row -> head.winner(outputs, row, false) != head.winner(patterns.targets(), row, false)).count();
      double squared = IntStream.range(0, 3 * rows)
          .mapToDouble(at -> Math.pow(outputs[at % 3][at / 3] - patterns.targets()[at % 3][at / 3], 2)).average()
          .orElseThrow();
      long unclear = IntStream.range(0, rows).filter(row -> {
        int label = head.winner(patterns.targets(), row, false);
        return outputs[label][row] - Math.max(outputs[(label + 1) % 3][row], outputs[(label + 2) % 3][row]) < 1e-4;
      }).count();
      assertThat(scorer.error(networks.get(index))).isEqualTo((double) wrong / rows);
      assertThat(costs[index].value()).isEqualTo((double) unclear / rows);
      assertThat(costs[index].tieBreak()).isCloseTo(squared, within(1e-5 * squared));
      assertThat(scorer.cost(networks.get(index))).isEqualTo(costs[index]);
    }
  }

  private static Score score(float[][] outputs, float[][] targets, Head... heads) {
    Patterns rows = new Patterns(outputs[0].length, outputs, targets);
    return TableScoresTest.scores(rows, rows, List.of(heads), false, false).test();
  }
}
