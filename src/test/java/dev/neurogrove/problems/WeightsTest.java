package dev.neurogrove.problems;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.algorithm.Algorithms;
import dev.neurogrove.engine.algorithm.ContractArms;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.problems.table.TableSpec;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WeightsTest extends ProblemCase {

  @Test
  void aColumnOfWeightsIsNoInputAndLeavesOutRowsThatCountForNothing() {
    String table = table("x,w,y", 12, row -> row * 5 % 13 + ".5," + (row == 0 ? "" : row % 3) + "," + row * row + ".5");
    TableSpec resolved = resolve(table, "'weights': 'w', 'split': {'train': 0.5, 'test': 0.5, 'method': 'ordered'}");

    assertThat(resolved.inputs()).containsExactly("x");
    assertThat(problems.rows(resolved, 1).test()).containsExactly(7, 8, 10, 11);
    assertThat(problems.prepare(resolved, 1, STANDARD).data().test().weights())
        .containsExactly(2 / 3f, 4 / 3f, 2 / 3f, 4 / 3f);
    assertRefused(table("x,w,y", 12, row -> "." + row + "," + (row - 1) + ".5,.1" + row), "'weights': 'w'", "weights",
        "negative weight in row 0");
    assertRefused(table, "'weights': 'balanced'", "weights", "only for classes");
  }

  static Stream<String> algorithms() {
    return Algorithms.byName().keySet().stream();
  }

  @Test
  void theTrainingAndValidationRowsKeepTheirWeightsAgainstEachOther() {
    String table = table("x,w,y", 40, row -> row * 5 % 13 + ".5," + (row < 20 ? 1 : 10) + "," + row * row + ".5");
    TrainingData data =
        problems.prepare(resolve(table, "'weights': 'w', 'split': {'method': 'ordered'}"), 1, STANDARD).data()
            .training();

    assertThat(data.train().weights()).containsOnly(1f);
    assertThat(data.validation().weights()).containsOnly(10f);
  }

  /** The rare class is a fifth of the rows with x above 0, and has no others: only weights make it worth predicting. */
  @ParameterizedTest
  @MethodSource("algorithms")
  void everyAlgorithmFindsARareClassOnceClassesAreBalanced(String algorithm) {
    Random random = new Random(1);
    String table = table("x,y", 600,
        row -> (row % 2 * 2 - 1 + random.nextGaussian() / 10) + "," + (row % 10 == 1 ? "rare" : "usual"));

    assertThat(balancedAccuracy(algorithm, resolve(table, ""))).isLessThan(0.65);
    assertThat(balancedAccuracy(algorithm, resolve(table, "'weights': 'balanced'"))).isGreaterThan(0.68);
  }

  private double balancedAccuracy(String algorithm, TableSpec resolved) {
    return testScore(ContractArms.learner(algorithm), resolved, Measures.BALANCED_ACCURACY);
  }
}
