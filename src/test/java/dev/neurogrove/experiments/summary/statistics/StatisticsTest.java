package dev.neurogrove.experiments.summary.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class StatisticsTest {

  private static final JsonNode SCIPY = JsonMapper.shared()
      .readTree(StatisticsTest.class.getResourceAsStream("/statistics/scipy.json"));

  static Stream<JsonNode> estimates() {
    return SCIPY.get("estimates").valueStream();
  }

  static Stream<JsonNode> signedRanks() {
    return SCIPY.get("signedRanks").valueStream();
  }

  static Stream<JsonNode> friedman() {
    return SCIPY.get("friedman").valueStream();
  }

  @ParameterizedTest
  @MethodSource("estimates")
  void estimatesMatchSciPy(JsonNode expected) {
    JsonNode estimate = JsonMapper.shared().valueToTree(Estimate.of(numbers(expected.get("values"))));
    for (String field : List.of("mean", "standardDeviation", "median", "low", "high")) {
      assertThat(estimate.get(field).asDouble()).as(field).isCloseTo(expected.get(field).asDouble(), within(1e-9));
    }
  }

  @Test
  void oneValueHasNoSpreadAndUndefinedValuesDoNotCount() {
    assertThat(Estimate.of(0.25, Double.NaN)).isEqualTo(new Estimate(1, 0.25, null, 0.25, null, null, 0.25, 0.25, 0));
    assertThat(Estimate.of(Double.NaN)).isEqualTo(new Estimate(0, null, null, null, null, null, null, null, 0));
    assertThat(Estimate.of(0, 0, 0)).isEqualTo(new Estimate(3, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0));
  }

  @ParameterizedTest
  @MethodSource("signedRanks")
  void signedRanksOfErrorRatesMatchSciPyOnWholeCounts(JsonNode expected) {
    double[] a = numbers(expected.get("a"));
    double[] b = numbers(expected.get("b"));
    int rows = expected.get("rows").asInt();
    SignedRanks test =
        SignedRanks.of(IntStream.range(0, a.length).mapToDouble(i -> a[i] / rows - b[i] / rows).toArray());
    assertThat(test.pValue()).isCloseTo(expected.get("pValue").asDouble(), withinPercentage(1e-7));
    assertThat(test.effectSize()).isCloseTo(expected.get("effectSize").asDouble(), within(1e-12));
  }

  @Test
  void signedRanksEqualACountOfAllSignPatterns() {
    RandomStream random = RandomStream.of(14);
    for (int sample = 0; sample < 300; sample++) {
      int spread = 1 + random.nextInt(6);
      int[] counts =
          IntStream.range(0, 1 + random.nextInt(14)).map(_ -> random.nextInt(2 * spread + 2) - spread).toArray();
      assertThat(
          SignedRanks.of(IntStream.of(counts).mapToDouble(count -> (count + 7) / 75.0 - 7 / 75.0).toArray()).pValue())
          .as(Arrays.toString(counts)).isCloseTo(shareOfSignPatternsAsExtreme(counts), within(1e-12));
    }
  }

  private static double shareOfSignPatternsAsExtreme(int[] differences) {
    int[] nonZero = IntStream.of(differences).filter(difference -> difference != 0).toArray();
    long[] doubledRanks = IntStream.of(nonZero).mapToLong(own -> 1
        + IntStream.of(nonZero).map(other -> 1 + Integer.signum(Math.abs(own) - Math.abs(other))).sum()).toArray();
    long observed =
        IntStream.range(0, nonZero.length).mapToLong(i -> Integer.signum(nonZero[i]) * doubledRanks[i]).sum();
    int asExtreme = 0;
    for (int signs = 0; signs < 1 << nonZero.length; signs++) {
      long sum = 0;
      for (int i = 0; i < nonZero.length; i++) {
        sum += (signs >> i & 1) == 0 ? doubledRanks[i] : -doubledRanks[i];
      }
      asExtreme += Math.abs(sum) >= Math.abs(observed) ? 1 : 0;
    }
    return Math.scalb((double) asExtreme, -nonZero.length);
  }

  @Test
  void equalDifferencesMakeItTheSignTest() {
    assertThat(SignedRanks.of(1, 1, 1, 1).pValue()).isEqualTo(0.125);
    assertThat(SignedRanks.of(signs(228, 272)).pValue())
        .isCloseTo(2 * BinomialDistribution.of(500, 0.5).cumulativeProbability(228), within(1e-12));
    assertThat(SignedRanks.of(signs(276, 324)).pValue())
        .isCloseTo(2 * BinomialDistribution.of(600, 0.5).cumulativeProbability(276), within(1e-4));
  }

  private static double[] signs(int negative, int positive) {
    return IntStream.range(0, negative + positive).mapToDouble(i -> i < negative ? -1 : 1).toArray();
  }

  @Test
  void anInfiniteDifferenceOutranksEveryOther() {
    assertThat(SignedRanks.of(-1, -2, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY))
        .isEqualTo(SignedRanks.of(-1, -2, 9, 9));
  }

  @Test
  void armsThatNeverDifferHaveAPValueOfOne() {
    assertThat(SignedRanks.of(0, 0, 0.1 + 0.2 - 0.3)).isEqualTo(new SignedRanks(0, 0, 1, 0));
  }

  @ParameterizedTest
  @MethodSource("friedman")
  void friedmanMatchesSciPy(JsonNode expected) {
    Friedman test = Friedman.of(expected.get("blocks").valueStream().map(StatisticsTest::numbers).toList());
    assertThat(test.pValue()).isCloseTo(expected.get("pValue").asDouble(), withinPercentage(1e-7));
    assertThat(test.meanRanks()).containsExactly(numbers(expected.get("meanRanks")), within(1e-12));
  }

  @Test
  void friedmanOnTwoTreatmentsIsTheSignTest() {
    assertThat(Friedman.of(Collections.nCopies(4, new double[]{1, 2})).pValue()).isEqualTo(0.125);
    assertThat(Friedman.of(Arrays.stream(signs(14, 26)).mapToObj(sign -> new double[]{sign, 0}).toList()).pValue())
        .isCloseTo(2 * BinomialDistribution.of(40, 0.5).cumulativeProbability(14), within(1e-12));
  }

  @Test
  void friedmanSamplesWhereThereAreTooManyOrdersToCount() {
    // Four of forty treatments stand out in each block, and two of them in both: a hypergeometric chance.
    List<double[]> blocks = IntStream.of(0, 2)
        .mapToObj(first -> IntStream.range(0, 40).mapToDouble(i -> i >= first && i < first + 4 ? 1 : 0).toArray())
        .toList();
    assertThat(new RankPermutations(blocks.stream().map(Ranks::doubled).toList()).sampledTail())
        .isCloseTo(HypergeometricDistribution.of(40, 4, 4).survivalProbability(1), within(0.003));
    double[] rising = IntStream.range(0, 12).asDoubleStream().toArray();
    assertThat(Friedman.of(Collections.nCopies(3, rising)).pValue()).isEqualTo(1e-5);
  }

  @Test
  void friedmanFindsNothingInEqualValuesAndSaysNothingOfOneBlock() {
    assertThat(Friedman.of(List.of(new double[3], new double[3])).pValue()).isEqualTo(1);
    assertThat(Friedman.of(List.of(new double[]{1, 2, 3})).pValue()).isNull();
  }

  @Test
  void holmStepsDownAndNeverReordersTheFindings() {
    assertThat(Holm.adjust(0.04, 0.005, 0.6, 0.035, 0.01))
        .containsExactly(new double[]{0.105, 0.025, 0.6, 0.105, 0.04}, within(1e-12));
    assertThat(Holm.adjust(0.7, 0.8)).containsExactly(1, 1);
  }

  private static double[] numbers(JsonNode array) {
    return array.valueStream().mapToDouble(JsonNode::asDouble).toArray();
  }
}
