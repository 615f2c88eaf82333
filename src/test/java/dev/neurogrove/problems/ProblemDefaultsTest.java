package dev.neurogrove.problems;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.datasets.Options;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Target;
import dev.neurogrove.problems.table.Findings;
import dev.neurogrove.problems.table.PreparedTable;
import dev.neurogrove.problems.table.TableSpec;
import dev.neurogrove.problems.table.Task;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemDefaultsTest extends ProblemCase {

  private final String plants = table("id,name,seen,site,height,kind", 60,
      row -> row + ",plant " + row + ",2024-01-" + (1 + row % 28) + ",north," + row % 7 + ".5,"
          + "abc".charAt(row / 20));

  @Test
  void whatWouldGiveTheClassAwayIsLeftOutWithItsReason() {
    TableSpec resolved = resolve(plants, "");

    assertThat(resolved.targets()).containsExactly("kind");
    assertThat(resolved.task()).isEqualTo(Task.CLASSIFICATION);
    assertThat(resolved.inputs()).containsExactly("seen", "height");
    assertThat(resolved.findings().leftOut()).map(out -> out.column() + " " + out.reason()).containsExactly(
        "id is a row number", "name is free text or an id: its values hardly repeat",
        "site is constant");
  }

  @Test
  void namesOverrideTheDefaultsInAnyLetterCase() {
    TableSpec resolved = resolve(plants, "'targets': ['Height'], 'inputs': ['ID', 'kind'], 'ignore': ['kind']");

    assertThat(resolved.task()).isEqualTo(Task.REGRESSION);
    assertThat(resolved.inputs()).containsExactly("id");
    assertThat(resolved.findings().leftOut()).contains(new Findings.LeftOut("kind", "is named in ignore"));
  }

  @Test
  void theUsualTarget() {
    assertThat(resolve(table("label,a,b", 20, row -> row % 2 + ",." + row + ",." + row % 7), "").targets())
        .containsExactly("label");
    assertThat(resolve(table("x,y,z", 20, row -> row % 3 + ",." + row + ",." + row % 7), "").targets())
        .containsExactly("z");
    assertThat(resolve(table("species,mass,year", 20, row -> "ab".charAt(row % 2) + ",." + row + ",200" + row % 3), "")
        .targets()).containsExactly("species");
    assertThat(resolve(table("a,b,id", 20, row -> row % 3 + ",." + row + "," + row), "").targets())
        .containsExactly("b");
  }

  @Test
  void wholeNumbersAreClassesOnlyIfFewOrNamedSo() {
    assertThat(taskOf("grade", 6)).isEqualTo(Task.CLASSIFICATION);
    assertThat(taskOf("rings", 28)).isEqualTo(Task.REGRESSION);
    assertThat(taskOf("letter", 26)).isEqualTo(Task.CLASSIFICATION);
    assertThat(taskOf("visit_count", 6)).isEqualTo(Task.REGRESSION);
  }

  private Task taskOf(String target, int values) {
    return resolve(table("x," + target, 200, row -> "." + row + "," + row % values), "").task();
  }

  @Test
  void numbersAsClassesKeepTheirSpellingAndOrder() {
    TableSpec resolved =
        resolve(table("x,y", 30, row -> "." + row + "," + new String[]{"10.0", "02", "-1"}[row % 3]), "");

    assertThat(problems.prepare(resolved, 1, STANDARD).preprocessing().targets())
        .containsExactly(new Target.Classes("y", List.of("-1", "02", "10.0"), 3));
  }

  @Test
  void anEvenSequenceIsTheInputWhereThereIsNoOther() {
    TableSpec resolved = resolve(table("x,square", 30, row -> row + "," + row * row), "");

    assertThat(resolved.inputs()).containsExactly("x");
    assertThat(resolved.task()).isEqualTo(Task.REGRESSION);
  }

  @ParameterizedTest
  @CsvSource({"x, 1, 1", "year, 1971, 1", "Dose (mg), 0, 1", "Jahr, 2001, 1", "Menge, 2, 2", "offset, -25, 1"})
  void aSortedFirstColumnThatIsAQuantityIsAnInput(String name, int start, int step) {
    TableSpec resolved =
        resolve(table(name + ",rain,crop", 50, row -> start + step * row + ",." + row % 7 + "," + row + ".5"), "");

    assertThat(resolved.task()).isEqualTo(Task.REGRESSION);
    assertThat(resolved.inputs()).containsExactly(name, "rain");
  }

  @Test
  void whereNoNameTellsAnIdFromAQuantityANoteSaysWhichWasChosen() {
    TableSpec counted = resolve(table("Pflanze,rain,crop", 50, row -> row + 1 + ",." + row % 7 + ",." + row), "");
    TableSpec uneven = resolve(table("Menge,rain,crop", 50, row -> row * row + ",." + row % 7 + ",." + row), "");

    assertThat(counted.inputs()).containsExactly("rain");
    assertThat(counted.findings().notes()).singleElement().asString().contains("'Pflanze'", "name it in inputs");
    assertThat(uneven.inputs()).containsExactly("Menge", "rain");
    assertThat(uneven.findings().notes()).singleElement().asString().contains("'Menge'", "name it in ignore");
    assertThat(resolve(table("Kunde,rain,crop", 50, row -> 40_000 + row * row + ",." + row % 7 + ",." + row), "")
        .inputs()).containsExactly("rain");
  }

  @ParameterizedTest
  @CsvSource({"x, 1, 1", "price_list_item, 1, 1", "respondent, 1003, 3", "student, 2001, 1", "plot, 10, 10"})
  void aSortedFirstColumnDoesNotGiveSortedClassesAway(String name, int start, int step) {
    TableSpec resolved = resolve(
        table(name + ",rain,kind", 90, row -> start + step * row + ",." + row % 7 + "," + "abc".charAt(row / 30)), "");

    assertThat(resolved.inputs()).containsExactly("rain");
    assertThat(resolved.findings().leftOut()).map(Findings.LeftOut::column).containsExactly(name);
  }

  @Test
  void namedQuantitiesAreInputsToClassesToo() {
    assertThat(resolve(table("Dose (mg),poverty_line,alive", 50,
        row -> row + "," + (9000 + row * 7919 % 50_000) + "," + (row < 30)), "").inputs())
        .containsExactly("Dose (mg)", "poverty_line");
  }

  @ParameterizedTest
  @CsvSource({"time", "epoch", "time_utc", "Time (s)"})
  void aTimeStampIsNoQuantity(String name) {
    assertThat(
        resolve(table(name + ",rain,crop", 50, row -> 1_710_460_800 + 60 * row + ",." + row % 7 + ",." + row), "")
            .inputs())
        .containsExactly("rain");
  }

  @Test
  void aDurationOrAFewYearsMakeNoSeries() {
    RandomStream random = RandomStream.of(1);
    for (String table : List.of(table("study_time,score", 12, row -> row * 7 % 17 + ",." + row),
        table("model_year,price", 10, row -> 2010 + row * 3 % 10 + ",." + row),
        table("cure_time,strength", 20, row -> row * 3 / 2 + ",." + row),
        table("response_time,score", 5000, row -> random.nextInt(7000) + ",." + row))) {
      assertThat(resolve(table, "").task()).isEqualTo(Task.REGRESSION);
    }
  }

  @Test
  void aWildInputTakesNoPartInTheScale() {
    TableSpec resolved = resolve(table("a,b", 41, row -> (row == 40 ? "1e45" : row % 2 * 2) + ",." + row),
        "'split': {'train': 1}");
    PreparedTable prepared = problems.prepare(resolved, 1, STANDARD);

    assertThat(prepared.preprocessing().inputs()).containsExactly(new Input.Numeric("a", null, 1, 1, 1, 0.0, 2.0));
    assertThat(prepared.data().training().train().inputs()[0]).containsOnly(-1, 1, 1000);
  }

  @Test
  void aWildTargetIsRefusedWithTheWayOut() {
    String file = csv("a,b", 40, row -> "." + row + "," + (row == 30 ? "1e30" : row + ".5"));

    assertRefused(catalog.add(file).id(), "", "targets", "missing=1.0E30");
    assertThat(resolve(catalog.add(file.getBytes(UTF_8), Options.of("missing=1.0E30")).id(), "").findings().rows()
        .withoutTarget()).isEqualTo(1);
  }

  @Test
  void rowsWithNoTargetAreCounted() {
    String gappy =
        table("x,a,b", 40, row -> "." + row + "," + (row < 3 ? "" : row % 2) + "," + (row == 9 ? "NA" : row % 3));

    assertThat(resolve(gappy, "'targets': ['a', 'b']").findings().rows()).isEqualTo(new Findings.Rows(18, 9, 9, 4, 0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"delivery_time", "sales per day"})
  void anAmountThatIsNamedAfterTimeIsTheTargetInLastPlace(String name) {
    TableSpec resolved =
        resolve(table("distance," + name, 60, row -> row * 37 % 61 + ".5," + row * 11 % 59 + ".25"), "");

    assertThat(resolved.targets()).containsExactly(name);
    assertThat(resolved.task()).isEqualTo(Task.REGRESSION);
  }

  @Test
  void refusalsNameTheirField() {
    assertRefused("nowhere", "", "dataset", "no data set 'nowhere'");
    assertRefused(plants, "'targets': ['kind', 'weight']", "targets[1]", "no column 'weight'");
    assertRefused(plants, "'ignore': ['weight']", "ignore[0]", "'height'");
    assertRefused(plants, "'targets': ['site']", "targets[0]", "is constant");
    assertRefused(plants, "'targets': ['name']", "targets[0]", "free text");
    assertRefused(plants, "'targets': ['kind', 'height']", "targets", "mixes categories and quantities");
    assertRefused(plants, "'task': 'regression'", "targets", "needs numbers");
    assertRefused(plants, "'targets': ['id'], 'task': 'classification'", "targets[0]", "hardly repeat");
    assertRefused(plants, "'inputs': ['kind'], 'targets': ['kind']", "inputs", "is a target");
    assertRefused(plants, "'inputs': ['name']", "inputs", "type=name:category");
    assertRefused(plants, "'ignore': ['height', 'seen']", "inputs", "no column is left");
    assertRefused(plants, "'task': 'classification', 'lags': 3", "lags", "forecast only");
    assertRefused(table("x,z", 9, row -> "." + row + ",5"), "", "targets", "is constant");
  }
}
