package dev.neurogrove.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.neurogrove.engine.algorithm.Algorithms;
import dev.neurogrove.support.ServiceTest;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** From an upload, through every algorithm, to predictions and an export that repeat the run's own result. */
class TrainedModelTest extends ServiceTest {

  private static final JsonMapper JSON = JsonMapper.shared();
  /** Each applies to the algorithms that have it. */
  private static final Map<String, Number> SMALL =
      Map.of("populationSize", 8, "generations", 3, "epochs", 50, "maxEpochs", 40, "effort", 0.01);
  private static final String ARMS = JSON.writeValueAsString(Algorithms.byName().entrySet().stream().map(algorithm -> {
    Map<String, Object> arm = new HashMap<>(Map.of("algorithm", algorithm.getKey()));
    Arrays.stream(algorithm.getValue().getRecordComponents()).map(RecordComponent::getName).filter(SMALL::containsKey)
        .forEach(setting -> arm.put(setting, SMALL.get(setting)));
    return arm;
  }).toList());

  private final List<Map<String, Object>> table = table();

  @ParameterizedTest
  @ValueSource(strings = {"\"ripe\"", "\"grade\"", "\"price\"", "\"ripe\", \"grade\""})
  void theTestRowsGiveTheReportedErrorInTheServiceAndInOnnxRuntime(String targets) throws Exception {
    List<JsonNode> runs = api.run("""
        {"problems": [{"dataset": "%s", "targets": [%s], "inputs": ["mass", "sugar", "farm"]}], "arms": %s, "seed": 3}
        """.formatted(upload(), targets, ARMS));
    List<String> columns = List.of(targets.replace("\"", "").split(", "));
    assertThat(runs).hasSize(Algorithms.byName().size());
    for (JsonNode run : runs) {
      String model = "/models/" + run.at("/result/modelId").asString();
      List<Map<String, Object>> rows = testRows(run).stream().map(table::get).toList();
      JsonNode predictions = api.post(model + "/predictions", csv(rows)).expect(200).json().get("predictions");
      JsonNode byTarget = HandMadeModels.byTarget(predictions, columns);
      if (columns.contains("price")) {
        assertThat(rmse(byTarget, "price", rows)).isCloseTo(run.at("/result/test/rmse").asDouble(), within(1e-4));
      } else {
        long wrong = IntStream.range(0, rows.size()).filter(row -> columns.stream().anyMatch(
            column -> !byTarget.get(row).get(column).get("value").asString().equals(rows.get(row).get(column))))
            .count();
        assertThat((double) wrong / rows.size()).isCloseTo(run.at("/result/test/error").asDouble(), within(1e-12));
      }
      // RProp reaches weights of 10,000, behind which one rounding of a float is this large.
      HandMadeModels.assertAgree(OnnxModel.predict(api.get(model + "/model.onnx").bytes(), rows), byTarget, 1e-3);
    }
  }

  @Test
  void inputsPastTheRangeOfAFloatInEveryPartFailNoRun() {
    table.get(10).put("sugar", 9.97e36);
    table.get(100).put("sugar", 1e45);
    table.get(150).put("sugar", -1e30);
    List<JsonNode> runs = api.run("""
        {"problems": [{"dataset": "%s", "targets": ["price"], "split": {"method": "ordered"}}], "arms": %s, "seed": 3}
        """.formatted(upload(), ARMS));

    assertThat(runs).hasSize(Algorithms.byName().size()).allSatisfy(run -> {
      List<Map<String, Object>> rows = testRows(run).stream().map(table::get).toList();
      JsonNode predictions = api.post("/models/" + run.at("/result/modelId").asString() + "/predictions", csv(rows))
          .expect(200).json().get("predictions");
      assertThat(run.at("/result/test/rmse").doubleValue()).isCloseTo(
          rmse(HandMadeModels.byTarget(predictions, List.of("price")), "price", rows), withinPercentage(0.01));
    });
  }

  @Test
  void aForecastTakesItsLagsAsColumns() throws Exception {
    JsonNode run = api.run("""
        {"problems": [{"dataset": "%s", "targets": ["price"], "inputs": ["sugar"], "lags": [1, 3], "horizon": 2}],
         "arms": [{"algorithm": "mlp", "epochs": 20}]}""".formatted(upload())).getFirst();
    String model = "/models/" + run.at("/result/modelId").asString();
    List<Map<String, Object>> lagged = testRows(run).stream().map(row -> Map.of(
        "price_lag1", table.get(row - 2).get("price"), "price_lag3", table.get(row - 4).get("price"),
        "sugar_lag1", table.get(row - 2).get("sugar"), "sugar_lag3", table.get(row - 4).get("sugar"))).toList();
    JsonNode byTarget = HandMadeModels.byTarget(api.post(model + "/predictions",
        JSON.writeValueAsString(Map.of("rows", lagged))).expect(200).json().get("predictions"), List.of("price"));
    assertThat(rmse(byTarget, "price", testRows(run).stream().map(table::get).toList()))
        .isCloseTo(run.at("/result/test/rmse").asDouble(), within(1e-4));
    HandMadeModels.assertAgree(OnnxModel.predict(api.get(model + "/model.onnx").bytes(), lagged), byTarget);
  }

  @Test
  void tablesForecastsAndControllersAgreeInEveryForm(@TempDir Path folder) throws Exception {
    Forms forms = new Forms(api, folder);
    for (JsonNode run : api.run(
        """
            {"problems": [{"dataset": "%s", "targets": ["grade"], "inputs": ["mass", "sugar", "farm"]}], "arms": %s, "seed": 3}
            """
            .formatted(upload(), ARMS))) {
      forms.add(modelOf(run), examples(run));
    }
    JsonNode forecast = api.run("""
        {"problems": [{"dataset": "%s", "targets": ["sales"], "lags": [1, 2, 7], "horizon": [1, 7], "detrend": true}],
         "arms": [{"algorithm": "mlp", "epochs": 30}], "seed": 3}""".formatted(uploadSales())).getFirst();
    List<JsonNode> lagged = examples(forecast);
    ((ObjectNode) lagged.get(1)).putNull("sales_lag1");
    ((ObjectNode) lagged.get(2)).putNull("sales_lag2");
    forms.add(modelOf(forecast), lagged);
    assertThat(api.get(modelOf(forecast)).json().get("preprocessing").findValues("anchor")).isNotEmpty();
    List<JsonNode> controllers = api.run("""
        {"problems": [{"environment": "pendulum"}, {"environment": "acrobot"}], "seed": 3,
         "arms": [{"algorithm": "cmaes", "hiddenLayers": [2], "recurrent": true, "generations": 2}]}""");
    for (JsonNode run : controllers) {
      forms.add(modelOf(run), observations(modelOf(run)));
    }
    assertThat(controllers).allMatch(run -> api.get(modelOf(run) + "/model.c").text().contains("model_reset"));

    List<String> needed = Stream.concat(Stream.of(forecast), controllers.stream())
        .map(run -> run.at("/result/modelId").asString()).toList();

    JsonNode reports = forms.run(Stream.concat(Forms.IN_FLOATS.stream(), Stream.of("fixed")).toList());

    Forms.IN_FLOATS.forEach(form -> Forms.assertAgree(form, reports.get(form), 1e-3));
    // A network that was barely trained may be refused, so only the forecast and the controllers must be there.
    assertThat(reports.get("fixed").valueStream().filter(report -> needed.contains(report.get("id").asString())))
        .hasSameSizeAs(needed)
        .allSatisfy(report -> assertThat(report.path("gap").asDouble(1)).as("%s", report).isLessThan(0.01));
  }

  /** The comment's figures come from a twin of the C in Java, and are held here to the C itself. */
  @Test
  void aSmallModelInFixedPointFitsAChipAndStatesItsTrueError(@TempDir Path folder) throws Exception {
    JsonNode run = api.run("""
        {"problems": [{"dataset": "glass"}], "seed": 1,
         "arms": [{"algorithm": "mlp", "hiddenLayers": [7], "activation": "tanh", "crossEntropy": true}]}""")
        .getFirst();
    List<JsonNode> rows = examples(run);

    JsonNode report = new Forms(api, folder).add(modelOf(run), rows).run(List.of("chip")).at("/chip/0");

    assertThat(run.at("/result/connections").asInt()).isGreaterThan(100);
    assertThat(report.get("flash").asInt()).isLessThan(2000);
    assertThat(report.get("stack").asInt()).isLessThan(256);
    assertThat(report.at("/stated/error").asString()).contains("the run's " + rows.size() + " test rows",
        report.get("labels").asInt() + " of " + rows.size() + " labels differ");
    assertThat(
        Double.parseDouble(report.at("/stated/error").asString().replaceAll("(?s).* and (.*)% in floats.*", "$1")))
        .isCloseTo(100 * run.at("/result/test/error").asDouble(), within(0.01));
  }

  /** The farm gives four of the network's inputs, and counts as one. */
  @Test
  void memeticKeepsToItsBudgetsAndChoosesTheColumnThatMatters() {
    table.forEach(row -> row.put("price", (double) row.get("price") + 3 * row.get("farm").toString().length()));
    List<JsonNode> runs = api.run(
        """
            {"problems": [{"dataset": "%s", "targets": ["price"], "inputs": ["mass", "sugar", "farm"]}], "seed": 3, "arms": [
              {"algorithm": "memetic", "effort": 0.01, "name": "a", "maxInputs": 1},
              {"algorithm": "memetic", "effort": 0.01, "name": "b", "maxBytes": 50}]}"""
            .formatted(upload()));

    assertThat(runs.getFirst().at("/result/inputsUsed").toString()).isEqualTo("[\"farm\"]");
    assertThat(runs.getFirst().at("/result/connections").asInt()).isGreaterThan(1);
    assertThat(runs.getFirst().at("/result/front")).isNotEmpty().allMatch(entry -> entry.get("inputs").asInt() <= 1);
    assertThat(runs.getLast().at("/result/front")).isNotEmpty().allSatisfy(entry -> {
      assertThat(entry.get("bytes").asInt()).isBetween(10, 50);
      assertThat(entry.get("operations").asInt())
          .isEqualTo(entry.get("connections").asInt() + entry.get("hiddenNeurons").asInt() + 1);
    });
    assertThat(api.post("/experiments", """
        {"problems": [{"dataset": "iris"}], "arms": [{"algorithm": "memetic", "maxBytes": 39}]}""").expect(400).text())
        .contains("maxBytes", "at least 40");
  }

  /** The ranges come from a sample, which misses the one large amount. */
  @Test
  void aRareLargeValueFitsFixedPoint(@TempDir Path folder) throws Exception {
    String rows = IntStream.range(0, 45_000).mapToObj(row -> row * 37 % 101 + "," + (row == 1 ? 255 : 0) + ","
        + (row * 37 % 101 + (row == 1 ? 50 : 0))).collect(Collectors.joining("\n", "x,amount,y\n", "\n"));
    JsonNode run = api.run("""
        {"problems": [{"dataset": "%s", "inputs": ["x", "amount"], "split": {"train": 1, "method": "ordered"}}],
         "arms": [{"algorithm": "mlp", "hiddenLayers": [], "epochs": 50}], "seed": 1}"""
        .formatted(
            api.post("/datasets?notMissing=255&type=amount:number", rows).expect(201).json().get("id").asString()))
        .getFirst();

    new Forms(api, folder).add(modelOf(run), List.of(Map.of("x", 37, "amount", 255), Map.of("x", 90, "amount", 0)))
        .assertAgree(List.of("fixed"), 0.01);
  }

  @Test
  void theProvenanceMakesTheModelAgainAndTheModelGoesWithItsExperiment() {
    JsonNode run = api.run("""
        {"problems": [{"dataset": "iris"}], "arms": [{"algorithm": "sedeenn", "generations": 3}], "repetitions": 2}
        """).getLast();
    String path = "/models/" + run.at("/result/modelId").asString();
    JsonNode model = api.get(path).expect(200).json();
    JsonNode origin = model.get("provenance");
    JsonNode again = api.run("{\"problems\": [%s], \"arms\": [%s], \"seed\": %s, \"repetitions\": %d}".formatted(
        origin.get("problem"), origin.get("arm"), origin.get("seed"), origin.get("repetition").asInt() + 1)).getLast();
    assertThat(api.get("/models/" + again.at("/result/modelId").asString()).json().get("network"))
        .isEqualTo(model.get("network"));
    assertThat(model.get("runId")).isEqualTo(run.get("id"));

    api.delete("/experiments/" + run.get("experimentId").asString()).expect(204);
    api.get(path).expect(404);
  }

  private static String modelOf(JsonNode run) {
    return "/models/" + run.at("/result/modelId").asString();
  }

  private List<JsonNode> examples(JsonNode run) {
    return api.get("/runs/" + run.get("id").asString() + "/examples?part=test").json().get("items")
        .findValues("inputs");
  }

  private List<JsonNode> observations(String controller) {
    List<String> names = api.get(controller).json().at("/preprocessing/inputs").findValuesAsString("column");
    return api.get(controller + "/episode").expect(200).json().findValues("observation").stream().limit(40)
        .<JsonNode>map(seen -> {
          ObjectNode row = JSON.createObjectNode();
          names.forEach(name -> row.set(name, seen.get(row.size())));
          return row;
        }).toList();
  }

  /** Growth with a week and a year in it. */
  private String uploadSales() {
    Random random = new Random(5);
    return api.post("/datasets", IntStream.range(0, 900).mapToObj(day -> LocalDate.of(2022, 1, 1).plusDays(day) + ","
        + Math.round(
            Math.exp(5 + day / 400.0 + day % 7 / 20.0 + Math.sin(day / 58.1) / 5 + random.nextGaussian(0, 0.02))))
        .collect(Collectors.joining("\n", "date,sales\n", "\n"))).expect(201).json().get("id").asString();
  }

  private List<Integer> testRows(JsonNode run) {
    return api.get("/runs/" + run.get("id").asString() + "/rows").json().get("test").valueStream().map(JsonNode::asInt)
        .toList();
  }

  private static double rmse(JsonNode byTarget, String column, List<Map<String, Object>> rows) {
    return Math.sqrt(IntStream.range(0, rows.size()).mapToDouble(row -> Math.pow(
        byTarget.get(row).get(column).get("value").asDouble() - (double) rows.get(row).get(column), 2)).average()
        .orElseThrow());
  }

  private String upload() {
    return api.post("/datasets", csv(table)).expect(201).json().get("id").asString();
  }

  private static String csv(List<Map<String, Object>> rows) {
    return String.join(",", rows.getFirst().keySet()) + "\n" + rows.stream()
        .map(row -> row.values().stream().map(cell -> cell == null ? "NA" : cell.toString())
            .collect(Collectors.joining(",")))
        .collect(Collectors.joining("\n"));
  }

  private static List<Map<String, Object>> table() {
    Random random = new Random(2);
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int i = 0; i < 160; i++) {
      double mass = random.nextGaussian(150, 30);
      double sugar = random.nextGaussian(12, 2);
      Map<String, Object> row = new LinkedHashMap<>();
      row.put("mass", i % 9 == 0 ? null : mass);
      row.put("sugar", sugar);
      row.put("farm", List.of("North", "north", "Süd", "Old Mill").get(random.nextInt(4)));
      row.put("ripe", sugar + random.nextGaussian() > 12 ? "Yes" : "No");
      row.put("grade", mass + random.nextGaussian(0, 20) < 135 ? "C" : sugar < 12 ? "B" : "A+");
      row.put("price", mass / 50 + sugar / 4 + random.nextGaussian(0, 0.2));
      rows.add(row);
    }
    return rows;
  }
}
