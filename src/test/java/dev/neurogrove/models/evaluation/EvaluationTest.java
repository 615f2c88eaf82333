package dev.neurogrove.models.evaluation;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.support.ServiceTest;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Judges models of a table whose rarer class, "ill", comes first and depends on `strong`, a little on `weak`, and on no more. */
class EvaluationTest extends ServiceTest {
  private static final String HEADER = "strong,weak,noise,state\n";
  private static final List<String> ROWS = rows();
  private static List<JsonNode> runs;

  private static List<String> rows() {
    Random random = new Random(18);
    return Stream.generate(() -> {
      double strong = random.nextGaussian();
      double weak = random.nextGaussian();
      return String.format(Locale.ROOT, "%.4f,%.4f,%.4f,%s%n", strong, weak, random.nextGaussian(),
          3 * strong + 1.2 * weak + random.nextGaussian() > 2.5 ? "ill" : "well");
    }).limit(800).toList();
  }

  @BeforeEach
  void runOnce() {
    if (runs == null) {
      api.post("/datasets?name=ailments", HEADER + String.join("", ROWS)).expect(201);
      runs = api.run("""
          {"problems": [{"dataset": "ailments"}], "seed": 1,
           "arms": [{"algorithm": "memetic", "effort": 0.005},
                    {"algorithm": "sedeenn", "populationSize": 20, "generations": 20, "hiddenLayers": [3]}]}""");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void theRunsOwnTestRowsScoreAsInItsResult(int run) {
    JsonNode expected = runs.get(run).at("/result/test");
    JsonNode sent = api.post(model(run) + "/evaluations", testRows(run)).expect(200).json();

    assertThat(sent.get("positiveLabel").asString()).isEqualTo("ill");
    assertThat(sent.deepCopy().asObject().without(List.of("curves", "warnings"))).isEqualTo(expected);
    assertThat(api.get(model(run) + "/evaluations").expect(200).json()).isEqualTo(sent.asObject().without("warnings"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aThresholdFromTheCurveGivesItsRecallAndPrecision(int run) {
    JsonNode curve = api.get(model(run) + "/evaluations").json().at("/curves/0");
    List<String> rows = testRows(run).lines().skip(1).toList();
    int[] usable = IntStream.range(0, curve.get("thresholds").size())
        .filter(at -> Math.abs(curve.at("/thresholds/" + at).doubleValue() - 0.5) < 0.5).toArray();
    for (int at : new int[]{usable[0], usable[usable.length / 3], usable[usable.length - 1]}) {
      List<String> labels = labels(run, "?threshold=" + curve.at("/thresholds/" + at));
      double found = IntStream.range(0, rows.size())
          .filter(row -> labels.get(row).equals("ill") && rows.get(row).endsWith("ill")).count();

      assertThat(found / rows.stream().filter(row -> row.endsWith("ill")).count())
          .isEqualTo(curve.at("/recall/" + at).doubleValue());
      assertThat(found / Collections.frequency(labels, "ill")).isEqualTo(curve.at("/precision/" + at).doubleValue());
    }
    assertThat(labels(run, "?threshold=0.5")).isEqualTo(labels(run, ""));
  }

  @Test
  void anUnknownLabelIsWrongAndARowWithNoneIsLeftOut() {
    String rows = "strong,weak,noise,state,w\n3,0,0,ILL,1\n-3,0,0,well,5\n-3,0,0,dead,2\n0,0,0,,1\n";
    JsonNode score = api.post(model(0) + "/evaluations", rows).expect(200).json();

    assertThat(score.get("rows").intValue()).isEqualTo(3);
    assertThat(score.get("confusion")).hasToString("[[1,0,0],[0,1,0],[0,1,0]]");
    assertThat(score.get("warnings").toString()).contains("Left out 1 row", "true label of 1 row");
    assertThat(api.post(model(0) + "/evaluations?weights=w", rows).json().get("error").doubleValue()).isEqualTo(0.25);
    assertThat(api.post(model(0) + "/evaluations?weights=strong", rows).expect(400).badFields())
        .containsExactly("weights");
    assertThat(api.post(model(0) + "/evaluations", "strong,weak,noise\n1,1,1\n").expect(400).text())
        .contains("no column 'state'");
  }

  @Test
  void manyBlocksOfRowsScoreAsOneDoes() {
    String body = testRows(0).substring(HEADER.length());
    JsonNode many = api.post(model(0) + "/evaluations", HEADER + body.repeat(70)).expect(200).json();

    assertThat(many.get("rows").intValue()).isEqualTo(14_000);
    Stream.of("error", "auc", "logLoss").forEach(measure -> assertThat(many.get(measure).doubleValue())
        .isCloseTo(runs.getFirst().at("/result/test/" + measure).doubleValue(), within(1e-9)));
  }

  @Test
  void importanceOrdersTheInputsOnRowsThatWereNotLearned() {
    for (String query : List.of("", "?measure=auc")) {
      JsonNode importance = api.get(model(0) + "/importance" + query).expect(200).json();

      assertThat(importance.get("part").asString()).isEqualTo("test");
      assertThat(importance.findValuesAsString("column")).containsExactly("strong", "weak", "noise");
      assertThat(importance.at("/items/1/low").doubleValue()).isPositive();
      assertThat(importance.at("/items/2/importance").doubleValue()).isCloseTo(0, within(0.01));
    }
    assertThat(api.get(model(0) + "/importance?measure=rmse").expect(400).badFields()).containsExactly("measure");
  }

  @Test
  void theSmallestModelsNeedOnlyTheInputsThatTheyName() {
    JsonNode small =
        runs.getFirst().at("/result/front").valueStream().filter(entry -> entry.get("inputsUsed").size() == 1)
            .findFirst().orElseThrow();
    String path = "/models/" + small.get("modelId").asString();

    assertThat(small.get("inputsUsed")).hasToString("[\"strong\"]");
    assertThat(api.post(path + "/predictions", "strong\n3\n-3\n").json().findValuesAsString("value"))
        .containsExactly("ill", "well");
    assertThat(api.get(path + "/importance").json().at("/items/1/high").doubleValue()).isZero();
  }

  @Test
  void whatDoesNotFitAModelIsRefused() {
    String rows = testRows(0);
    assertThat(api.post(model(0) + "/predictions?interval=0.9", rows).expect(400).badFields())
        .containsExactly("interval");
    Stream.of("1.5", "NaN").forEach(threshold -> assertThat(
        api.post(model(0) + "/predictions?threshold=" + threshold, rows).expect(400).badFields())
        .contains("threshold"));
    assertThat(api.get(model(0) + "/evaluations?part=validation").expect(400).text()).contains("learned");
  }

  @Test
  void aForecastIsJudgedBesideTheLastValueWhichItNeedsMost() {
    Random random = new Random(3);
    double[] level = {100};
    String walk = IntStream.range(0, 300).mapToObj(day -> LocalDate.of(2020, 1, 1).plusDays(day) + ","
        + String.format(Locale.ROOT, "%.2f%n", level[0] += random.nextGaussian()))
        .collect(Collectors.joining("", "day,price\n", ""));
    api.post("/datasets?name=walk-to-judge", walk).expect(201);
    JsonNode result = api.run(
        """
            {"problems": [{"dataset": "walk-to-judge", "lags": 3}], "arms": [{"algorithm": "mlp", "epochs": 30}], "seed": 1}""")
        .getFirst().get("result");
    String path = "/models/" + result.get("modelId").asString();
    JsonNode sent = api.post(path + "/evaluations", walk).expect(200).json();

    assertThat(List.of(result.get("test"), sent)).allSatisfy(score -> {
      assertThat(score.at("/baseline/name").asString()).isEqualTo("last value");
      assertThat(score.at("/baseline/rmse").doubleValue()).isBetween(0.8, 1.2);
    });
    assertThat(result.at("/test/beatsBaseline").booleanValue()).isFalse();
    assertThat(sent.get("rows").intValue()).isEqualTo(297);
    assertThat(api.get(path + "/importance").expect(200).json().at("/items/0/column").asString())
        .isEqualTo("price_lag1");
    JsonNode last = api.post(path + "/predictions?interval=0.9", walk).expect(200).json().at("/predictions/297");
    assertThat(last.get("high").doubleValue() - last.get("low").doubleValue()).isBetween(2.6, 4.6);
  }

  @Test
  void aValueFarOutsideTheTrainingRowsIsNamedWithTheirRange() {
    List<Double> trained =
        api.get("/runs/" + runs.getFirst().get("id").asString() + "/rows").json().get("train").valueStream()
            .map(row -> Double.valueOf(ROWS.get(row.intValue()).split(",", -1)[0])).sorted().toList();

    assertThat(api.post(model(0) + "/predictions", testRows(0)).json().get("warnings")).isEmpty();
    assertThat(api.post(model(0) + "/predictions", "strong,weak,noise\n0,0,0\n20,0,0\n").json().get("warnings"))
        .singleElement()
        .asString().contains("'strong'", trained.getFirst() + " to " + trained.getLast(), "1 row, such as 20");
  }

  @Test
  void classesThatAreNumbersAreReadAsInTraining() {
    String table =
        IntStream.range(0, 60).mapToObj(row -> row + ",5;" + (row % 10 == 9 ? "." : row < 30 ? "1,0" : "2,0"))
            .collect(Collectors.joining("\n", "x;grade\n", "\n"));
    String model = modelOf("numbered-classes", table, "'inputs': ['x']");
    JsonNode own = api.post(model + "/evaluations", table).expect(200).json();

    assertThat(own.get("rows").intValue()).isEqualTo(54);
    assertThat(own.get("error").doubleValue()).isLessThan(0.1);
    assertThat(api.post(model + "/evaluations", "[{\"x\": 1, \"grade\": 1}, {\"x\": 58, \"grade\": 2}]").json()
        .get("error").doubleValue()).isZero();
  }

  @Test
  void theLastValueIsTheBaselineOfASeriesThatHasStoppedAndOfOneWithAGap() {
    String stopped = series("sales", day -> day < 100 ? 50 + day * 37 % 11 : 0);
    String model = modelOf("stopped-series", stopped, "'lags': 1, 'detrend': false");

    assertThat(api.get(model + "/evaluations").expect(200).json().at("/baseline/name").asString())
        .isEqualTo("last value");
    assertThat(api.post(model + "/evaluations", "sales_lag1,sales\n?,55\n0,1\n1,0\n0,0\n").expect(200).json()
        .at("/baseline/name").asString()).isEqualTo("last value");
  }

  @Test
  void aLagThatCountsLittleInASmoothedLevelIsOfLittleImportance() {
    Random random = new Random(5);
    double[] level = {1000};
    String model = modelOf("noisy-walk", series("time", _ -> (level[0] += 2 * random.nextGaussian() + 2)
        + 3 * random.nextGaussian()), "'targets': ['time'], 'time': 'day', 'lags': 12, 'detrend': true");
    Map<String, Double> importance = api.get(model + "/importance").expect(200).json().get("items").valueStream()
        .collect(Collectors.toMap(item -> item.get("column").asString(), item -> item.get("importance").doubleValue()));

    assertThat(api.get(model).json().at("/preprocessing/targets/0/anchor/lags")).hasSize(12);
    assertThat(importance.get("time_lag12")).isLessThan(importance.get("time_lag1") / 5);
  }

  private static String series(String name, IntToDoubleFunction value) {
    return IntStream.range(0, 200)
        .mapToObj(day -> LocalDate.of(2020, 1, 1).plusDays(day) + "," + value.applyAsDouble(day))
        .collect(Collectors.joining("\n", "day," + name + "\n", "\n"));
  }

  private String modelOf(String dataset, String table, String fields) {
    api.post("/datasets?name=" + dataset, table).expect(201);
    return "/models/"
        + api.run("{'problems': [{'dataset': '%s', %s}], 'arms': [{'algorithm': 'mlp', 'epochs': 50}], 'seed': 1}"
            .formatted(dataset, fields).replace('\'', '"')).getFirst().at("/result/modelId").asString();
  }

  @Test
  void aResultOfManyClassesLeavesItsMatrixToTheEvaluation() {
    api.post("/datasets?name=many-classes",
        IntStream.range(0, 480).mapToObj(row -> row * 37 % 101 + ".5,k" + row % 120 + "\n")
            .collect(Collectors.joining("", "x,class\n", "")))
        .expect(201);
    JsonNode result = api.run("""
        {"problems": [{"dataset": "many-classes"}], "arms": [{"algorithm": "mlp", "hiddenLayers": [], "epochs": 1}]}""")
        .getFirst().get("result");
    JsonNode whole = api.get("/models/" + result.get("modelId").asString() + "/evaluations").expect(200).json();

    assertThat(result.toString()).hasSizeLessThan(3000);
    assertThat(whole.get("confusion")).hasSize(120).hasSameSizeAs(whole.get("labels"));
    assertThat(whole.get("f1")).isEqualTo(result.at("/test/f1"));
  }

  private static String model(int run) {
    return "/models/" + runs.get(run).at("/result/modelId").asString();
  }

  private String testRows(int run) {
    return api.get("/runs/" + runs.get(run).get("id").asString() + "/rows").json().get("test").valueStream()
        .map(row -> ROWS.get(row.intValue())).collect(Collectors.joining("", HEADER, ""));
  }

  private List<String> labels(int run, String query) {
    return api.post(model(run) + "/predictions" + query, testRows(run)).expect(200).json().findValuesAsString("value");
  }
}
