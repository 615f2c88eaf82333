package dev.neurogrove.engine.fitness.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.History;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.engine.fitness.Scores;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.network.Specimens;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Scores networks whose outputs are their inputs, as a run's result does. */
class TableScoresTest {
  private static final JsonMapper JSON = JsonMapper.shared();
  private static final List<Head> TWO_CLASSES = List.of(new Head.Classes(0, 1));

  static Stream<JsonNode> cases() {
    return JSON.readTree(TableScoresTest.class.getResourceAsStream("/measures/sklearn.json")).get("cases")
        .valueStream();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void everyMeasureAndItsBaselineAgreeWithScikitLearn(JsonNode example) {
    float[][] outputs = JSON.treeToValue(example.get("outputs"), float[][].class);
    boolean classes = outputs.length > 1;
    List<Head> heads = List.of(classes ? new Head.Classes(0, outputs.length) : new Head.Numeric(0, 100, 10));
    Patterns train = rows(example.get("train"), example.get("trainWeights"), outputs.length);
    Patterns test = rows(example.get("actual"), example.get("weights"), outputs.length).withInputs(outputs);

    JsonNode score = JSON.valueToTree(scores(train, test, heads, false, classes).test());

    assertHolds("", score, example.get("expected"));
    assertThat(example.get("expected").propertyNames())
        .containsAll(TableScores.measures(classes).stream().map(Measure::name).toList());
    assertThat(score.at("/baseline/name").asString()).isEqualTo(classes ? "commonest class" : "mean");
    if (classes) {
      TableScores whole = new TableScores(LearnedTarget.of(train, heads, LearnedTarget.Names.numbered(heads)),
          TrueValues.of(test, heads), false);
      assertHolds("curve", JSON.valueToTree(whole.wholeScore(outputs, true)).at("/curves/0"),
          example.get("firstCurve"));
    }
  }

  @Test
  void rawOutputsRankRowsByTheirLeadAndHaveNoLogLoss() {
    // The second output alone would rank these rows backwards.
    Patterns rows =
        new Patterns(4, new float[][]{{9, 7, 1, 0}, {8, 6, 2, 1}}, new float[][]{{1, 1, 0, 0}, {0, 0, 1, 1}});
    Score score = scores(rows, rows, List.of(new Head.Classes(0, 2)), false, false).test();

    assertThat(score.get(Measures.AUC)).isEqualTo(1);
    assertThat(score.get(Measures.LOG_LOSS)).isNull();
  }

  @Test
  void eachNumericTargetHasItsOwnErrorsAndUnitsNeverMix() {
    Patterns rows = new Patterns(2, new float[][]{{0, 0}, {0, 0}}, new float[][]{{-1, 1}, {-1, 1}});
    Score score =
        scores(rows, rows, List.of(new Head.Numeric(0, 4000, 800), new Head.Numeric(1, 40, 5)), false, false).test();

    assertThat(score.targets()).extracting(target -> target.get(Measures.RMSE)).containsExactly(800.0, 5.0);
    assertThat(score.baseline().targets()).extracting(target -> target.get(Measures.MAE)).containsExactly(800.0, 5.0);
    assertThat(Stream.of(Measures.RMSE, Measures.MAE, Measures.MAX_ERROR).map(score::get)).containsOnlyNulls();
    assertThat(score.get(Measures.ERROR)).isEqualTo(1);
  }

  @Test
  void aNetworkThatOverflowsSaysSoAndHasNoMeasures() {
    Patterns train = new Patterns(2, new float[][]{{0, 1}}, new float[][]{{0, 1}});
    for (float output : new float[]{Float.POSITIVE_INFINITY, 1e30f}) {
      Score score = scores(train, train.withInputs(new float[][]{{0, output}}), TWO_CLASSES, false, false).test();

      assertThat(score.is(Score.OVERFLOWED)).isTrue();
      assertThat(TableScores.measures(true).stream().map(score::get)).containsOnlyNulls();
      assertThat(score.baseline().get(Measures.ERROR)).isEqualTo(0.5);
    }
  }

  @Test
  void aLeadThatLuckWouldGiveDoesNotBeatTheBaseline() {
    assertThat(found(12, 9, false).test().get(Measures.ERROR)).isLessThan(0.1);
    assertThat(found(12, 9, false).test().is(Score.BEATS_BASELINE)).isFalse();
    assertThat(found(12, 2, false).test().is(Score.BEATS_BASELINE)).isTrue();
  }

  @Test
  void theRowsOfAGroupAreOneCase() {
    // Twenty patients with eight visits each. The commonest class gets ten of them right, and the network thirteen.
    int[] patients = IntStream.range(0, 160).map(row -> row / 8).toArray();
    float[][] actual = new float[1][160];
    float[][] predicted = new float[1][160];
    Arrays.fill(actual[0], 0, 80, 1);
    Arrays.fill(predicted[0], 32, 104, 1);
    Patterns apart = new Patterns(160, predicted, actual);
    Patterns grouped = new Patterns(160, predicted, actual, null, null, patients);

    assertThat(scores(apart, apart, TWO_CLASSES, false, false).test().is(Score.BEATS_BASELINE)).isTrue();
    assertThat(scores(apart, grouped, TWO_CLASSES, false, false).test().is(Score.BEATS_BASELINE)).isFalse();
  }

  @Test
  void balancedClassesSteerTheSearchButAreReportedAsTheyAre() {
    Scores scores = found(36, 60, true);

    assertThat(scores.train().get(Measures.ERROR)).isEqualTo(64 / 400.0);
    assertThat(scores.train().baseline().get(Measures.ERROR)).isEqualTo(0.1);
    assertThat(scores.test().is(Score.BEATS_BASELINE)).isTrue();
    assertThat(found(36, 60, false).test().is(Score.BEATS_BASELINE)).isFalse();
  }

  /** Of 400 rows 40 are positive. */
  private static Scores found(int truePositives, int falsePositives, boolean balanced) {
    float[] actual = new float[400];
    float[] predicted = new float[400];
    float[] weights = new float[400];
    Arrays.fill(actual, 0, 40, 1);
    Arrays.fill(predicted, 40 - truePositives, 40 + falsePositives, 1);
    Arrays.fill(weights, 200 / 360f);
    Arrays.fill(weights, 0, 40, 5);
    Patterns rows = new Patterns(400, new float[][]{predicted}, new float[][]{actual});
    return scores(balanced ? rows.withWeights(weights) : rows, rows, TWO_CLASSES, balanced, false);
  }

  @Test
  void aForecastIsScoredInItsRealValuesBesideTheBetterNaiveRule() {
    // The series goes 10, 20, 30, 40 from bases that lie 2 below, and the network is off by 1, 1, 2 and 2.
    History history = new History(new double[][]{{8, 18, 28, 38}}, new double[][]{{1, 1, 2, 2}},
        Map.of("last value", new float[][]{{0, 0, 0, 0}}, "last season", new float[][]{{9, 9, 9, 9}}));
    Patterns rows = new Patterns(4, new float[][]{{3, 3, 2, 2}}, new float[][]{{2, 2, 1, 1}}, null, history);
    Score score = scores(rows, rows, List.of(new Head.Numeric(0, 0, 1)), false, false).test();

    assertThat(score.get(Measures.RMSE)).isCloseTo(Math.sqrt(10 / 4.0), within(1e-9));
    assertThat(score.get(Measures.ERROR)).isCloseTo(Math.sqrt(10 / 500.0), within(1e-7));
    assertThat(score.baseline().text(Score.NAME)).isEqualTo("last value");
    assertThat(score.baseline().get(Measures.RMSE)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 257, 4200})
  void aWeightCostsWhatRepeatingTheRowDoes(int count) {
    RandomStream random = RandomStream.of(count);
    int[] repeats = IntStream.range(0, count).map(_ -> 1 + random.nextInt(3)).toArray();
    float[] weights = new float[count];
    float[][] outputs = new float[3][count];
    float[][] targets = new float[3][count];
    for (int row = 0; row < count; row++) {
      weights[row] = repeats[row];
      targets[row % 2][row] = 1;
      targets[2][row] = row % 3 == 0 ? 1 : 0;
      for (float[] output : outputs) {
        output[row] = random.nextFloat(0, 1);
      }
    }
    Patterns rows = new Patterns(count, outputs, targets);
    Patterns repeated = rows
        .select(IntStream.range(0, count).flatMap(row -> IntStream.generate(() -> row).limit(repeats[row])).toArray());

    for (List<Head> heads : List.of(List.<Head>of(new Head.Classes(0, 2), new Head.Classes(2, 1)),
        IntStream.range(0, 3).<Head>mapToObj(output -> new Head.Numeric(output, 0, 1)).toList())) {
      Cost weighted = new Scorer(rows.withWeights(weights), heads, Workers.CALLER).cost(Specimens.passing(3));
      Cost expected = new Scorer(repeated, heads, Workers.CALLER).cost(Specimens.passing(3));
      assertThat(weighted.value()).isCloseTo(expected.value(), within(1e-6));
      assertThat(weighted.tieBreak()).isCloseTo(expected.tieBreak(), within(1e-6));
    }
  }

  static Scores scores(Patterns train, Patterns test, List<Head> heads, boolean balanced, boolean logits) {
    SplitData data = new SplitData(new TrainingData(train, train.select(new int[0]), heads), test, balanced);
    return new TableFitness(data, false, Workers.CALLER).score(
        Specimens.passing(Head.outputs(heads)).withLogits(logits),
        Standing.of(List.of(), null));
  }

  /** With one output the values are numbers, and else classes. */
  private static Patterns rows(JsonNode values, JsonNode weights, int outputs) {
    float[][] targets = new float[outputs][values.size()];
    for (int row = 0; row < values.size(); row++) {
      targets[outputs == 1 ? 0 : values.get(row).asInt()][row] = outputs == 1 ? values.get(row).floatValue() : 1;
    }
    boolean weighted = weights.valueStream().anyMatch(weight -> weight.asDouble() != 1);
    return new Patterns(values.size(), targets, targets)
        .withWeights(weighted ? JSON.treeToValue(weights, float[].class) : null);
  }

  private static void assertHolds(String place, JsonNode actual, JsonNode expected) {
    if (expected.isObject()) {
      expected.forEachEntry((name, value) -> assertHolds(place + "/" + name, actual.path(name), value));
    } else if (expected.isArray()) {
      assertThat(actual).as(place).hasSameSizeAs(expected);
      IntStream.range(0, expected.size()).forEach(i -> assertHolds(place + "/" + i, actual.get(i), expected.get(i)));
    } else if (expected.isNull()) {
      assertThat(actual.isNull()).as(place).isTrue();
    } else {
      assertThat(actual.doubleValue()).as(place).isCloseTo(expected.doubleValue(), within(1e-6));
    }
  }
}
