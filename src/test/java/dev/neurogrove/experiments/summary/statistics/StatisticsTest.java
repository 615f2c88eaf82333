package dev.neurogrove.experiments.summary.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    assertThat(Estimate.of(0.25, Double.NaN)).isEqualTo(new Estimate(1, 0.25, null, 0.25, null, null, 0.25, 0.25));
    assertThat(Estimate.of(Double.NaN)).isEqualTo(new Estimate(0, null, null, null, null, null, null, null));
    assertThat(Estimate.of(0, 0, 0)).isEqualTo(new Estimate(3, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0));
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
