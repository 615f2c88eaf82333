package dev.neurogrove.problems;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.problems.table.Findings;
import dev.neurogrove.problems.table.PreparedTable;
import dev.neurogrove.problems.table.Split;
import dev.neurogrove.problems.table.SplitRows;
import dev.neurogrove.problems.table.TableProblems;
import dev.neurogrove.problems.table.TableSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class SafeguardsTest extends ProblemCase {

  private final Random random = new Random(1);

  private String noise() {
    return String.format(Locale.ROOT, "%.3f", random.nextGaussian());
  }

  private static LocalDate day(int number) {
    return LocalDate.of(2020, 1, 1).plusDays(number);
  }

  private static List<String> decided(TableSpec resolved) {
    List<Findings.Decision> decisions = resolved.findings().decisions();
    return decisions == null ? List.of() : decisions.stream().map(Findings.Decision::field).toList();
  }

  private void assertWhole(TableSpec resolved, IntUnaryOperator groupOfRow, int rows) {
    for (long seed = 0; seed < 10; seed++) {
      SplitRows split = problems.rows(resolved, seed);
      List<int[]> parts = List.of(split.train(), split.validation(), split.test());
      assertThat(parts).allMatch(part -> part.length > 0);
      assertThat(parts.stream().flatMapToInt(Arrays::stream).boxed()).hasSize(rows).doesNotHaveDuplicates();
      assertThat(parts.stream().flatMapToInt(part -> Arrays.stream(part).map(groupOfRow).distinct()).boxed())
          .doesNotHaveDuplicates();
    }
  }

  @ParameterizedTest
  @CsvSource({"patient_id, P, 2", "Subject, '', 30", "userId, '', 5", "customer, C-, 4"})
  void anIdThatRecursIsAGroup(String name, String prefix, int visits) {
    int people = 240 / visits;
    String table = table("a," + name + ",y", 240, row -> noise() + "," + prefix + (row % people + 1) + "," + noise());
    TableSpec resolved = resolve(table, "");

    assertThat(resolved.group().names()).containsExactly(name);
    assertThat(resolved.inputs()).containsExactly("a");
    assertThat(decided(resolved)).containsExactly("targets", "group");
    assertWhole(resolved, row -> row % people, 240);
    assertWhole(resolve(table, "'split': {'folds': 4}"), row -> row % people, 240);
    assertWhole(resolve(table, "'group': '" + name + "', 'split': {'method': 'ordered'}"), row -> row % people, 240);
    assertThat(resolve(table, "'group': ''").group().names()).isEmpty();
  }

  @Test
  void anIdIsKnownByItsRowsWhateverItsName() {
    IntFunction<String> label = row -> new Random(31L * (row % 40)).nextInt(1000) % 2 == 0 ? ",well" : ",ill";
    String alike =
        table("mrn,a,y", 240, row -> "k" + row % 40 + "," + (row % 40 + random.nextDouble()) + label.apply(row));
    String unlike = table("town,a,y", 240, row -> "k" + row % 40 + "," + noise() + label.apply(row));
    String few = table("shop_id,a,y", 240, row -> row % 5 + "," + noise() + "," + noise());

    assertThat(resolve(alike, "").group().names()).containsExactly("mrn");
    assertThat(resolve(unlike, "").inputs()).contains("town");
    assertThat(resolve(few, "").inputs()).contains("shop_id");
    assertWhole(resolve(few, "'group': 'shop_id'"), row -> row % 5, 240);
    assertRefused(few, "'group': 'shop_id', 'split': {'folds': 10}", "group", "only 5 groups");
  }

  @Test
  void onlyRowsThatRepeatBeyondChanceStayTogether() {
    List<String> rows = Stream.generate(() -> noise() + "," + noise() + "," + noise()).limit(100).toList();
    String copied = table("a,b,y", 130, row -> rows.get(row % 100));
    String categories = table("size,hue,sex,y", 300, _ -> {
      int size = random.nextInt(3);
      return "sml".charAt(size) + "," + "rgb".charAt(random.nextInt(3)) + "," + "fm".charAt(random.nextInt(2)) + ","
          + (size > 0);
    });
    String doses = table("dose,y", 100, row -> row % 20 + ".5," + (row % 20 > 8));

    assertWhole(resolve(copied, ""), row -> row % 100, 130);
    assertThat(resolve(copied, "'split': {'repeatsTogether': false}").findings().rows().train()).isEqualTo(65);
    assertThat(resolve(categories, "").split().repeatsTogether()).isNull();
    assertThat(resolve(table("a,b,y", 130, row -> row < 100 ? rows.get(row) : "0.5,0.5,0.5"), "").split()
        .repeatsTogether()).isNull();
    assertThat(resolve(doses, "").split().repeatsTogether()).isNull();
  }

  @Test
  void theLatestRowsAreTheTestOnlyWhereTheTargetDrifts() {
    IntFunction<String> drifting =
        row -> day(row * 37 % 100) + "," + noise() + "," + (row * 37 % 100 / 30.0 + random.nextGaussian());
    String table = table("sold,a,y", 300, drifting);

    assertThat(problems.rows(resolve(table, ""), 1).test()).hasSize(75);
    assertThat(Arrays.stream(problems.rows(resolve(table, ""), 1).test())).allMatch(row -> row * 37 % 100 >= 75);
    for (TableSpec drawn : List.of(resolve(table, "'time': ''"), resolve(table, "'split': {'method': 'random'}"),
        resolve(table("date_of_birth,a,y", 300, drifting), ""),
        resolve(table("sold,a,y", 300, row -> day(row) + "," + noise() + "," + noise()), ""),
        resolve(table("t,y", 300, row -> row / 10.0 + "," + Math.sin(row / 30.0)), "'task': 'regression'"))) {
      assertThat(drawn.split().method()).isEqualTo(Split.Method.RANDOM);
    }
  }

  @Test
  void groupsThatComeOneAfterAnotherAreBothNewAndLate() {
    TableSpec resolved = resolve(table("patient,seen,a,y", 280,
        row -> "p" + row / 7 + "," + day(row + row % 7 * 5) + "," + noise() + ","
            + (row / 50.0 + random.nextGaussian())),
        "");

    assertWhole(resolved, row -> row / 7, 280);
    assertThat(Arrays.stream(problems.rows(resolved, 1).test())).allMatch(row -> row >= 210);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "'group': 'patient'", "'time': 'seen'", "'split': {'folds': 3}"})
  void groupsThatRunSideBySideAreTestedBothNewAndLate(String fields) {
    TableSpec resolved = resolve(panel(3), fields);

    for (int seed = 0; seed < 3; seed++) {
      SplitRows rows = problems.rows(resolved, seed);
      int[] learned = IntStream.concat(Arrays.stream(rows.train()), Arrays.stream(rows.validation())).toArray();
      assertThat(Arrays.stream(rows.test()).map(row -> row % 40)).isNotEmpty()
          .doesNotContainAnyElementsOf(Arrays.stream(learned).mapToObj(row -> row % 40).toList());
      assertThat(Arrays.stream(rows.test()).min().orElseThrow() / 40)
          .isGreaterThan(Arrays.stream(learned).max().orElseThrow() / 40);
    }
    assertThat(resolved.findings().rows().test()).isEqualTo(50);
    assertThat(resolved.findings().notes()).anyMatch(note -> note.contains("300 rows are in no part"));
  }

  @Test
  void anIdThatSaysNothingCostsADriftingTableNoRows() {
    SplitRows rows = problems.rows(resolve(panel(0), ""), 1);

    assertThat(rows.train().length + rows.validation().length).isEqualTo(600);
    assertThat(Arrays.stream(rows.test())).hasSize(200).allMatch(row -> row >= 600);
  }

  /** Forty patients on each of twenty days, with a target that rises from day to day. */
  private String panel(double patientEffect) {
    return table("patient,seen,a,y", 800, row -> "p" + row % 40 + "," + day(row / 40) + "," + noise() + ","
        + (row / 200.0 + patientEffect * (row % 40 * 7 % 11) / 10 + 0.3 * random.nextGaussian()));
  }

  @Test
  void aCopyIsKnownInAnotherUnitOrUnderOtherNames() {
    String numbers = table("a,cents,price_eur,line,price", 60, row -> {
      double price = row * 37 % 61 + 0.25;
      return noise() + "," + price * 100 + "," + price * 0.93 + "," + (3 * price + 1) + "," + price;
    });
    String classes = table("a,code,near,y", 60,
        row -> noise() + "," + row % 3 + "," + (row < 50 ? row % 3 : 0) + "," + "uvw".charAt(row % 3));

    assertThat(resolve(numbers, "").inputs()).containsExactly("a", "line");
    assertThat(resolve(classes, "").inputs()).containsExactly("a", "near");
    assertThat(resolve(table("temp_c,temp_f", 40, row -> row + ".5," + ((row + 0.5) * 1.8 + 32)), "").inputs())
        .containsExactly("temp_c");
  }

  /** The file holds what the service of version 0.1.0 answered, with the seed 1. */
  @Test
  void aSpecThatTheFirstReleaseResolvedGetsTheRowsThatItGotThen() throws IOException {
    Path folder = Path.of("src/test/resources/splits");
    for (var entry : JSON.readTree(folder.resolve("resolved-by-0.1.0.json")).properties()) {
      ObjectNode then = ((ObjectNode) entry.getValue().get("spec")).put("dataset",
          catalog.add(Files.readString(folder.resolve(entry.getKey() + ".csv"))).id());
      TableSpec resolved = problems.resolve(JSON.treeToValue(then.deepCopy().without("findings"), TableSpec.class));

      for (TableProblems node : List.of(problems, new TableProblems(catalog))) {
        assertThat(node.rows(resolved, RandomStream.derive(RandomStream.derive(1, 0), 0)).test()).as(entry.getKey())
            .isEqualTo(JSON.treeToValue(entry.getValue().get("test"), int[].class));
      }
      assertThat(JSON.<ObjectNode>valueToTree(resolved).without("findings"))
          .isEqualTo(then.without("findings"));
    }
  }

  @Test
  void foldsInOrderLearnOnlyFromEarlierRows() {
    TableSpec resolved = resolve(table("x,y", 80, _ -> noise() + "," + noise()),
        "'split': {'folds': 3, 'method': 'ordered'}");

    for (int fold = 0; fold < 3; fold++) {
      SplitRows rows = problems.rows(resolved, fold);
      assertThat(rows.test()).isEqualTo(IntStream.range(20 * fold + 20, 20 * fold + 40).toArray());
      assertThat(rows.validation()).endsWith(20 * fold + 19);
    }
    assertRefused("iris", "'split': {'folds': 5, 'test': 0.5}", "split.test", "follows from folds");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Patient No.", "Subject #", "patient_nbr", "PatientID"})
  void aPatientsNumberIsAGroupHoweverItIsSpelled(String name) {
    assertThat(resolve(table(name + ",dose,y", 400, row -> row * 7 % 40 + "," + noise() + "," + noise()), "").group()
        .names()).containsExactly(name);
  }

  @Test
  void aTestDataSetIsMatchedByNamesAndLabels() {
    String own = table("hue,x,y", 40, row -> "rgb".charAt(row % 3) + "," + noise() + "," + row % 2);
    String test = catalog.add("y,X,hue\n1,0.5,B\n2,1.5,pink\n,2.5,r\n").id();
    PreparedTable prepared = problems.prepare(resolve(own, "'testDataset': '" + test + "'"), 1, STANDARD);

    assertThat(prepared.data().training().train().rows() + prepared.data().training().validation().rows())
        .isEqualTo(40);
    assertThat(prepared.preprocessing().inputNames()).containsExactly("hue=b", "hue=g", "hue=r", "x");
    assertThat(prepared.data().test().inputs()[0]).containsExactly(1, 0);
    assertThat(prepared.data().test().targets()).isDeepEqualTo(new float[][]{{0, 0}, {1, 0}, {0, 1}});
    assertRefused(own, "'testDataset': '" + own + "'", "testDataset", "the same rows");
    assertRefused(own, "'testDataset': '" + catalog.add("y,x\n1,2.5\n0,3.5\n").id() + "'", "testDataset", "'hue'");
  }
}
