package dev.neurogrove.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.neurogrove.support.ServiceTest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** From an upload, through every algorithm, to predictions and an export that repeat the run's own result. */
class TrainedModelTest extends ServiceTest {

  private static final JsonMapper JSON = JsonMapper.shared();
  private static final String ARMS = """
      [{"algorithm": "sedeenn", "generations": 5}, {"algorithm": "codeenn", "generations": 3},
       {"algorithm": "netgen", "populationSize": 4, "generations": 1}, {"algorithm": "mlp", "epochs": 50}]""";

  private final List<Map<String, Object>> table = table();

  @ParameterizedTest
  @ValueSource(strings = {"\"ripe\"", "\"grade\"", "\"price\"", "\"ripe\", \"grade\""})
  void theTestRowsGiveTheReportedErrorInTheServiceAndInOnnxRuntime(String targets) throws Exception {
    List<JsonNode> runs = api.run("""
        {"problems": [{"dataset": "%s", "targets": [%s], "inputs": ["mass", "sugar", "farm"]}], "arms": %s, "seed": 3}
        """.formatted(upload(), targets, ARMS));
    List<String> columns = List.of(targets.replace("\"", "").split(", "));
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
        """.formatted(upload(), ARMS.replace("[", "[{\"algorithm\": \"memetic\", \"effort\": 0.02}, ")));

    assertThat(runs).hasSize(5).allSatisfy(run -> {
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
