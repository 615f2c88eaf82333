package dev.neurogrove.problems;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.neurogrove.datasets.Cases;
import dev.neurogrove.datasets.Options;
import dev.neurogrove.datasets.RefusalsTest;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.PredictionRows;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.RowRequest;
import dev.neurogrove.problems.table.PreparedTable;
import dev.neurogrove.problems.table.TableSpec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.node.ObjectNode;

class PredictionRowsTest extends ProblemCase {

  private static final String TREES = csv("id;mass;kind;ripe;age", 5000, row -> row + ";"
      + (row % 13 == 0 ? "NA" : row % 97 + ",37") + ";" + List.of("oak", "elm", "ash").get(row % 3) + ";"
      + (row % 2 == 0 ? "yes" : "no") + ";" + row % 50);

  private final TableSpec trees = resolve(catalog.add(TREES).id(), "");
  private final PreparedTable prepared = problems.prepare(trees, 1, STANDARD);
  private Preprocessing model = JSON.readValue(JSON.writeValueAsString(prepared.preprocessing()), Preprocessing.class);
  private List<String> warnings;

  private static List<List<Float>> rows(Patterns patterns) {
    return IntStream.range(0, patterns.rows())
        .mapToObj(row -> Arrays.stream(patterns.inputs()).map(input -> input[row]).toList()).toList();
  }

  private List<List<Float>> file(String text) throws IOException {
    return file(text.getBytes(UTF_8));
  }

  private List<List<Float>> file(byte[] content) throws IOException {
    List<List<Float>> coded = new ArrayList<>();
    warnings =
        PredictionRows.fromFile(model, new ByteArrayInputStream(content), ReadOptions.NONE,
            allInputs(model),
            block -> coded.addAll(rows(block.patterns())));
    return coded;
  }

  private List<List<Float>> json(String rows) {
    List<List<Float>> coded = new ArrayList<>();
    warnings = PredictionRows.fromJson(model, JSON.readValue(("[" + rows + "]").replace('\'', '"'),
        new TypeReference<List<Map<String, Object>>>() {
        }).iterator(), allInputs(model), block -> coded.addAll(rows(block.patterns())));
    return coded;
  }

  @Test
  void theTrainingFileGivesTheBitsOfTraining() throws IOException {
    List<List<Float>> all = file(TREES);

    assertThat(Arrays.stream(problems.rows(trees, 1).test()).mapToObj(all::get).toList())
        .isEqualTo(rows(prepared.data().test()));
  }

  @Test
  void oneRowInAnyForm() throws IOException {
    List<List<Float>> expected = json("{'mass': 1.125, 'kind': 'elm', 'ripe': 'yes'}");

    assertThat(json("{'Ripe': true, 'extra': [], 'kind': ' ELM', 'mass': '1,125'}")).isEqualTo(expected);
    for (String text : List.of("ripe,kind,mass\nyes,elm,1.125", "mass;kind;ripe\n1,125;elm;yes", "1.125,elm,yes",
        "7;1,125;elm;yes", "7\t1,125\telm\tyes\t20", "New trees\n\nmass,kind,ripe,age\n1.125,elm,yes,")) {
      assertThat(file(text)).as(text).isEqualTo(expected);
    }
  }

  @Test
  void missingCellsAndUnseenCategoriesAreNeutral() {
    assertThat(json("{'mass': null, 'kind': 'yew', 'ripe': '?'}")).containsExactly(List.of(0f, 0f, 0f, 0f, 0f));
    assertThat(warnings).hasSize(3).anyMatch(warning -> warning.contains("'yew'"));
  }

  @Test
  void aLastRowOfKnownWordsIsNoFooter() throws IOException {
    String rated = table("rating,n,y", 20, row -> (row % 2 == 0 ? "Average," : "Good,") + row % 7 + ",." + row);
    model = problems.prepare(resolve(rated, ""), 1, STANDARD).preprocessing();

    assertThat(file("rating,n\nGood,1\nAverage,2")).hasSize(2);
    assertThat(file("n,rating\n1,Good\n?,")).hasSize(2);
    assertThat(file("rating,n\nGood,1\nTotal,1")).hasSize(1);
  }

  @Test
  void anEmptyRowHasItsPredictionSoThatTheOthersKeepTheirPlaces() throws IOException {
    List<Float> neutral = List.of(0f, 0f, 0f, 0f, 0f);

    assertThat(file("mass,kind,ripe\n,,\n1,elm,no\n,,\n")).hasSize(3).startsWith(neutral).endsWith(neutral);
    assertThat(file("mass,kind,ripe\n1,elm,no\n\n2,elm,no\n\n")).hasSize(2);
    assertThat(warnings).singleElement().asString().contains("line 3");
    model = problems.prepare(resolve(table("n,y", 20, row -> row % 7 + ",." + row), ""), 1, STANDARD).preprocessing();
    assertThat(file("n\n1\n\n\"\"\n2\n\n")).hasSize(4);
  }

  @Test
  void aCategoryThatTrainingKeptApartIsNoOtherSpellingOfAKnownOne() {
    for (List<String> pair : List.of(List.of("mW", "MW"), List.of("1.1", "1.10"))) {
      Dataset dataset = catalog.add(csv("unit,y", 20, row -> pair.get(row % 2) + ",." + row).getBytes(UTF_8),
          Options.of("keepCase=true"));
      Preprocessing whole = problems.prepare(resolve(dataset.id(), ""), 1, STANDARD).preprocessing();
      model = withInput(whole, new Input.OneHot("unit", null, pair.subList(0, 1)));

      assertThat(json("{'unit': '%s'}, {'unit': '%s'}".formatted(pair.get(0), pair.get(1))))
          .containsExactly(List.of(1f), List.of(0f));
    }
  }

  private static Preprocessing withInput(Preprocessing whole, Input input) {
    ObjectNode tree = JSON.valueToTree(whole);
    tree.putArray("inputs").add(JSON.valueToTree(input));
    return JSON.treeToValue(tree, Preprocessing.class);
  }

  @Test
  void aWorkbooksPercentageIsInTheModelsUnit() throws IOException {
    byte[] half = Cases.file("percent-rows.xlsx");
    String percentages = catalog.add(Cases.file("percent.csv"), ReadOptions.NONE).id();
    model = problems.prepare(resolve(percentages, "'inputs': ['share']"), 1, STANDARD).preprocessing();
    assertThat(file(half)).isEqualTo(json("{'share': 50}"));

    model =
        problems.prepare(resolve(table("share,y", 20, row -> row % 7 + ",." + row), ""), 1, STANDARD).preprocessing();
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> file(half)).withMessageContaining("is in %");

    // Version 0.1.0 read the percentages of a workbook as fractions, and stored no rules.
    ObjectNode old = JSON.valueToTree(model);
    old.withObject("source").remove("rules");
    model = JSON.treeToValue(old, Preprocessing.class);
    assertThat(file(half)).isEqualTo(json("{'share': 0.5}"));
  }

  @Test
  void faultsNameTheirRowAndColumn() {
    String good = "{'mass': 1, 'kind': 'elm', 'ripe': 'no'}, ";

    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> json(good + "{'mass': 1, 'ripe': 'no'}"))
        .withMessageStartingWith("rows[1]: has no column 'kind'");
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> json(good + "{'mass': 'x', 'kind': 1, 'ripe': 1}"))
        .withMessage("rows[1].mass: 'x' is not a number.");
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> file("mass,sort,ripe\n1,elm,no"))
        .withMessageContaining("has no column 'kind'");
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> file("a,b,c\n1,elm,no"))
        .withMessageContaining("has no column 'mass'");
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> file("mass,kind,ripe\n1,elm,no\nx,elm,no"))
        .withMessageContaining("line 3, column 1 ('mass'): 'x' is not a number");
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> file("mass;kind;ripe\n1.125;elm;no"))
        .withMessageContaining("thousands mark");
    RefusalsTest.assertTooLarge(() -> file(TREES + "1;1;elm;no;1"), "5,000 rows");
  }

  @Test
  void digitsInAColumnOfDatesAreTheDateThatTheySpell() {
    String dated = table("day,y", 800, row -> LocalDate.of(2023, 1, 1).plusDays(row) + ",." + row * 37 % 101);
    model = problems.prepare(resolve(dated, "'task': 'regression'"), 1, STANDARD).preprocessing();
    List<List<Float>> expected = json("{'day': '2024-03-15'}");

    for (String digits : List.of("1710460800000", "1710460800", "45366", "20240315")) {
      assertThat(json("{'day': " + digits + "}")).as(digits).isEqualTo(expected);
    }
    assertThat(json("{'day': -662688000}, {'day': -662688000000}, {'day': 0}, {'day': 31536000000}"))
        .isEqualTo(json("{'day': '1949-01-01'}, {'day': '1949-01-01'}, {'day': '1970-01-01'}, {'day': '1971-01-01'}"));
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> json("{'day': 7}"))
        .withMessageContaining("not a date");
  }

  @Test
  void aSeriesMayHaveAColumnThatIsNamedLikeALag() throws IOException {
    String series = csv("day,sales,sales_lag1", 60,
        row -> LocalDate.of(2023, 1, 1).plusDays(row) + "," + row * 37 % 101 + "," + row % 5);
    model = problems.prepare(
        resolve(catalog.add(series).id(), "'targets': ['sales'], 'lags': 2, 'ignore': ['sales_lag1']"), 1, STANDARD)
        .preprocessing();

    assertThat(file(series)).hasSize(59).isEqualTo(file(series.replaceAll(",[^,\\n]*\\n", "\n")));
  }

  @Test
  void aForecastTakesNamedLagsOrTheSeries() throws IOException {
    String series = csv("month,n", 40, row -> YearMonth.of(2000, 1).plusMonths(row) + "," + row * row % 17);
    PreparedTable forecast =
        problems.prepare(resolve(catalog.add(series).id(), "'lags': [1, 3], 'inputs': ['n']"), 1, RANGE);
    model = forecast.preprocessing();
    List<List<Float>> training = rows(forecast.data().training().train());

    assertThat(file(series)).hasSize(38).containsSequence(training);
    assertThat(json("{'n_lag1': 4, 'n_lag3': 0}")).containsExactly(training.getFirst());
    assertThat(json("{'n': 0}, {'n': 1}, {'n': 4}")).containsExactly(training.getFirst());
    assertThat(file("n,month\n4,2031-03\n0,2031-01")).containsExactly(training.getFirst());
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> json("{'n': 0}")).withMessageContaining("'n_lag1'");
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> json("{'n_lag1': 0}"))
        .withMessageContaining("'n_lag3'");
  }

  private static RowRequest allInputs(Preprocessing model) {
    return new RowRequest(model.inputs().stream().map(Input::key).collect(Collectors.toSet()), List.of(), false, null,
        5000, _ -> {});
  }
}
