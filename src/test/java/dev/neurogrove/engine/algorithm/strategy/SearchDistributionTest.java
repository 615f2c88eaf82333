package dev.neurogrove.engine.algorithm.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchDistributionTest {
  private static final int N = 10;
  private static final int GIVEN_UP = 30_000;
  private static final double SPHERE = 1521;
  private static final double ELLIPSOID = 4042;

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 4, 9, 14})
  void theFactorGivesBackTheMatrix(int n) {
    RandomStream random = RandomStream.of(n);
    double[][] vectors = IntStream.range(0, 6)
        .mapToObj(_ -> DoubleStream.generate(random::nextGaussian).limit(n).toArray()).toArray(double[][]::new);
    double[] weights = {0.5, 1, 2, 0.1, 3, 1};
    Covariance matrix = Covariance.of(filled(n, 1), false).blended(0.5, vectors, weights).factored();
    double[][] columns = IntStream.range(0, n)
        .mapToObj(k -> matrix.shape(IntStream.range(0, n).mapToDouble(i -> i == k ? 1 : 0).toArray()))
        .toArray(double[][]::new);
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        double expected = i == j ? 0.5 : 0;
        for (int k = 0; k < vectors.length; k++) {
          expected += weights[k] * vectors[k][i] * vectors[k][j];
        }
        double product = 0;
        for (double[] column : columns) {
          product += column[i] * column[j];
        }
        assertThat(product).isCloseTo(expected, within(1e-10));
      }
    }
  }

  /** The figures are pycma's means over 10 seeds, from the same start. */
  @Test
  void takesAboutAsManyEvaluationsAsPycma() {
    assertThat(evaluations(x -> Arrays.stream(x).map(each -> each * each).sum(), false)).isBetween(0.75 * SPHERE,
        1.25 * SPHERE);
    assertThat(evaluations(x -> ellipsoid(reflected(x)), false)).isBetween(0.75 * ELLIPSOID, 1.25 * ELLIPSOID);
  }

  @Test
  void theSeparableFormIsQuickerAlongTheAxesAndLostAcrossThem() {
    assertThat(evaluations(SearchDistributionTest::ellipsoid, true))
        .isLessThan(0.7 * evaluations(SearchDistributionTest::ellipsoid, false));
    assertThat(evaluations(x -> ellipsoid(reflected(x)), true)).isEqualTo(GIVEN_UP);
  }

  @Test
  void theDeviationKeepsToItsFloor() {
    SearchDistribution distribution = SearchDistribution.around(new double[N], filled(N, 1), false);
    for (int generation = 0; generation < 100; generation++) {
      SearchDistribution.Draw draw = distribution.draw(10, true, RandomStream.of(generation));
      distribution = distribution.learn(draw, costs(draw, SearchDistributionTest::ellipsoid), 0.3);
    }
    assertThat(distribution.deviation()).isCloseTo(0.3, within(0.05));
  }

  /** The mean over three seeds, from all ones until the cost is below 1e-9. */
  private static double evaluations(ToDoubleFunction<double[]> function, boolean diagonal) {
    return IntStream.range(0, 3).map(seed -> {
      RandomStream random = RandomStream.of(seed);
      SearchDistribution distribution = SearchDistribution.around(filled(N, 1), filled(N, 1), diagonal);
      int population = SearchDistribution.usualPopulation(N);
      for (int spent = population; spent < GIVEN_UP; spent += population) {
        SearchDistribution.Draw draw = distribution.draw(population, false, random);
        Cost[] costs = costs(draw, function);
        if (Arrays.stream(costs).anyMatch(cost -> cost.value() < 1e-9)) {
          return spent;
        }
        distribution = distribution.learn(draw, costs, 0);
      }
      return GIVEN_UP;
    }).average().orElseThrow();
  }

  private static Cost[] costs(SearchDistribution.Draw draw, ToDoubleFunction<double[]> function) {
    return Arrays.stream(draw.points()).map(point -> new Cost(function.applyAsDouble(point), 0)).toArray(Cost[]::new);
  }

  private static double ellipsoid(double[] x) {
    return IntStream.range(0, N).mapToDouble(i -> Math.pow(1e6, i / (N - 1.0)) * x[i] * x[i]).sum();
  }

  /** In the plane across (1, 1, …), which mixes all coordinates. */
  private static double[] reflected(double[] x) {
    double mean = Arrays.stream(x).sum() / N;
    return Arrays.stream(x).map(each -> each - 2 * mean).toArray();
  }

  private static double[] filled(int n, double value) {
    return DoubleStream.generate(() -> value).limit(n).toArray();
  }
}
