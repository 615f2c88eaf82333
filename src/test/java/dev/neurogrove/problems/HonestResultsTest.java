package dev.neurogrove.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.support.ServiceTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Small tables that once gave a flattering or a wrong result, from the upload to the prediction. */
class HonestResultsTest extends ServiceTest {

  private static final String MEMETIC = "{'algorithm': 'memetic', 'effort': 0.02}";
  private static final String MLP = "{'algorithm': 'mlp', 'epochs': 100}";

  private static String file(String name) throws IOException {
    return Files.readString(Path.of("src/test/resources/splits", name + ".csv"));
  }

  private String upload(String table) {
    return api.post("/datasets?name=" + UUID.randomUUID(), table).expect(201).json().get("id").asString();
  }

  private String spec(String table, String fields, String arm, int repetitions) {
    return ("{'problems': [{'dataset': '" + upload(table) + "', " + fields + "}], 'arms': [" + arm
        + "], 'seed': 1, 'repetitions': " + repetitions + "}").replace('\'', '"');
  }

  private JsonNode run(String name, String fields, String arm) throws IOException {
    return api.run(spec(file(name), fields, arm, 1)).getFirst();
  }

  private JsonNode problem(JsonNode run) {
    return api.await(run.get("experimentId").asString()).at("/spec/problems/0");
  }

  private JsonNode predict(JsonNode run, String rows) {
    return api.post("/models/" + run.at("/result/modelId").asString() + "/predictions", rows).expect(200).json()
        .get("predictions");
  }

  private JsonNode tested(JsonNode run) {
    return api.get("/runs/" + run.get("id").asString() + "/examples?part=test").expect(200).json().get("items");
  }

  private static double mean(List<JsonNode> runs, String path) {
    return runs.stream().mapToDouble(run -> run.at(path).doubleValue()).average().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"patients, outcome, group", "repeated-rows, y, split.repeatsTogether"})
  void randomOutcomesOfRowsThatBelongTogetherCannotBeLearned(String name, String target, String decided)
      throws IOException {
    List<JsonNode> runs = api.run(spec(file(name), "'targets': ['" + target + "']", MEMETIC, 4));

    assertThat(mean(runs, "/result/test/error")).isBetween(0.3, 0.7);
    assertThat(mean(runs, "/result/estimatedError")).isBetween(0.3, 0.7);
    assertThat(problem(runs.getFirst()).at("/findings/decisions/0/field").asString()).isEqualTo(decided);
    assertThat(run(name, "'targets': ['" + target + "'], 'group': ''", MEMETIC).at("/result/test/error").doubleValue())
        .isLessThan(0.2);
  }

  @Test
  void aCopyOfTheTargetIsLeftOutUnlessItIsNamed() throws IOException {
    JsonNode honest = run("leak", "'targets': ['y']", MLP);

    assertThat(problem(honest).at("/findings/leftOut/0/reason").asString()).isEqualTo("is a copy of the target");
    assertThat(honest.at("/result/test/error").doubleValue()).isGreaterThan(0.8);
    assertThat(run("leak", "'targets': ['y'], 'inputs': ['copy']", MLP).at("/result/test/error").doubleValue())
        .isLessThan(0.1);
  }

  @Test
  void aDriftingTargetIsTestedOnTheLatestRows() throws IOException {
    JsonNode run = run("hour-parts", "'targets': ['dust']", MLP);

    assertThat(problem(run).get("time")).hasToString("[\"year\",\"month\",\"day\",\"hour\"]");
    assertThat(tested(run).valueStream().map(item -> item.get("row").asInt()))
        .containsExactlyElementsOf(IntStream.range(450, 600).boxed().toList());
  }

  @Test
  void theWeekdayIsLearnedFromADate() throws IOException {
    JsonNode run = run("weekdays", "'targets': ['visitors']", MEMETIC);
    JsonNode days = predict(run, "date,rain\n2023-03-03,0.5\n2023-03-04,0.5\n");

    assertThat(run.at("/result/test/error").doubleValue()).isLessThan(0.2);
    assertThat(days.at("/1/value").doubleValue()).as("Saturday").isGreaterThan(2 * days.at("/0/value").doubleValue());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', value = {"date-and-time | 'lags': 3 | 2023-01-04T23:00:00 | 2023-01-05",
      "newest-first-year-month | 'lags': 3 | 2019-12-01 | 2020-01-01",
      "drift-repeats | 'horizon': 1 | 2023-02-04 | 2023-02-05"}, quoteCharacter = '"')
  void aSeriesIsPutInOrderAndItsForecastIsDated(String name, String fields, String latest, String next)
      throws IOException {
    JsonNode run = run(name, fields, MLP);

    assertThat(tested(run).valueStream().map(item -> item.get("time").asString()).toList()).isSorted()
        .doesNotHaveDuplicates().endsWith(latest);
    assertThat(predict(run, file(name)).valueStream().toList().getLast().get("time").asString()).isEqualTo(next);
  }

  @ParameterizedTest
  @CsvSource({"regions-by-year, region, output, 8", "two-shops, shop, sales, 2"})
  void eachOfSeveralSeriesIsForecastFromItsOwnPast(String name, String group, String target, int series)
      throws IOException {
    JsonNode run = run(name, "'targets': ['" + target + "'], 'horizon': 1", MLP);
    List<String[]> rows = file(name).lines().skip(1).map(line -> line.split(",")).toList();
    Map<String, Double> predicted = new HashMap<>();
    predict(run, file(name)).forEach(each -> predicted.put(each.get("group").asString() + each.get("time").asString(),
        each.get("value").doubleValue()));

    assertThat(problem(run).get("group").asString()).isEqualTo(group);
    assertThat(tested(run).valueStream().map(item -> item.get("group").asString()).distinct()).hasSize(series);
    double squares = 0;
    for (JsonNode item : tested(run)) {
      String[] row = rows.get(item.get("row").asInt());
      squares += Math.pow(predicted.get(row[0] + row[1]) - Double.parseDouble(row[2]), 2) / tested(run).size();
    }
    assertThat(run.at("/result/test/rmse").doubleValue()).isCloseTo(Math.sqrt(squares), within(1e-3));
  }

  @Test
  void aRandomWalkIsShownToBeNoBetterThanItsLastValue() throws IOException {
    JsonNode test = run("drift", "'horizon': 1", MEMETIC).at("/result/test");

    assertThat(test.at("/baseline/name").asString()).isEqualTo("last value");
    assertThat(test.get("error").doubleValue() / test.at("/baseline/error").doubleValue()).isBetween(0.95, 1.1);
  }

  @Test
  void aLengthFarBeyondTheTrainingRowsIsWarnedOf() throws IOException {
    String path = "/models/" + run("pendulum", "'targets': ['period']", MLP).at("/result/modelId").asString()
        + "/predictions";
    String header = "length,mass,gravity,humidity\n";

    assertThat(api.post(path, header + "1,2,9.8,50\n").expect(200).json().get("warnings")).isEmpty();
    assertThat(api.post(path, header + "20,2,9.8,50\n").expect(200).json().at("/warnings/0").asString())
        .containsPattern("'length'.* 0\\.1\\d* to 1\\.9");
  }

  @Test
  void ratesByIdAreNoSeries() throws IOException {
    assertThat(api.post("/experiments", spec(file("id-and-rate"), "'targets': ['rate']", MLP, 1)).expect(400).text())
        .contains("no column is left to be an input");
  }

  @Test
  void severalHorizonsAreNamedAndDatedInEveryAnswer() {
    String table = ProblemCase.csv("month,sales", 120,
        row -> YearMonth.of(2000, 1).plusMonths(row) + "," + (100 + 2 * row + 20 * (row % 12 / 9)));
    JsonNode run = api.run(spec(table, "'horizon': [12, 1]", MLP, 1)).getFirst();
    JsonNode last = predict(run, table).valueStream().toList().getLast();
    String model = "/models/" + run.at("/result/modelId").asString();

    assertThat(last.get("times")).hasToString("{\"sales_h1\":\"2010-01-01\",\"sales_h12\":\"2010-12-01\"}");
    assertThat(last.at("/value/sales_h1").doubleValue()).isCloseTo(340, within(1.0));
    assertThat(last.at("/value/sales_h12").doubleValue()).isCloseTo(382, within(1.0));
    assertThat(api.post(model + "/predictions", table, "Accept", "text/csv").expect(200).text().lines())
        .startsWith("sales_h1,sales_h12,time_h1,time_h12").last().asString().endsWith(",2010-01-01,2010-12-01");
    JsonNode example = tested(run).get(0);
    assertThat(predict(run, "[" + example.get("inputs") + "]").at("/0/value/sales_h12").doubleValue())
        .isCloseTo(example.at("/targets/sales_h12").doubleValue(), within(1.0));
  }

  @Test
  void repetitionsWalkThroughTheFoldsAndATestDataSetIsKept() {
    String table = ProblemCase.csv("x,y", 30, row -> row * 7 % 31 + ".5," + row * row + ".5");
    List<List<Integer>> tests = api.run(spec(table, "'split': {'folds': 3}", MLP, 6)).stream()
        .map(run -> tested(run).valueStream().map(item -> item.get("row").asInt()).toList()).toList();
    String other = upload("y,x\n1.5,2.5\n3.5,4.5\n");

    for (List<List<Integer>> cycle : List.of(tests.subList(0, 3), tests.subList(3, 6))) {
      assertThat(cycle.stream().flatMap(List::stream)).hasSize(30).doesNotHaveDuplicates();
    }
    assertThat(tests.get(3)).isNotIn(tests.subList(0, 3));
    assertThat(tested(api.run(spec(table, "'testDataset': '" + other + "'", MLP, 1)).getFirst()).at("/1/inputs/x")
        .doubleValue()).isEqualTo(4.5);
    api.delete("/datasets/" + other).expect(409);
  }
}
