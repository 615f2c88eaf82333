package dev.neurogrove.problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.neurogrove.datasets.RefusalsTest;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.PredictionRows;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.RowRequest;
import dev.neurogrove.problems.table.PreparedTable;
import dev.neurogrove.problems.table.TableSpec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.core.type.TypeReference;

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
    List<List<Float>> coded = new ArrayList<>();
    warnings =
        PredictionRows.fromFile(model, new ByteArrayInputStream(text.getBytes(UTF_8)), RowRequest.ofInputs(model, 5000),
            block -> coded.addAll(rows(block.patterns())));
    return coded;
  }

  private List<List<Float>> json(String rows) {
    List<List<Float>> coded = new ArrayList<>();
    warnings = PredictionRows.fromJson(model, JSON.readValue(("[" + rows + "]").replace('\'', '"'),
        new TypeReference<List<Map<String, Object>>>() {
        }).iterator(), RowRequest.ofInputs(model, 5000), block -> coded.addAll(rows(block.patterns())));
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
  void anEmptyFirstRowIsReportedSinceItShiftsTheOthers() throws IOException {
    assertThat(file("mass,kind,ripe\n,,\n1,elm,no")).hasSize(1);
    assertThat(warnings).singleElement().asString().contains("line 2");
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
}
