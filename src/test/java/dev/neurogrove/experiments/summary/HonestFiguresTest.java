package dev.neurogrove.experiments.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.neurogrove.support.Api;
import dev.neurogrove.support.ServiceTest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** Figures of a summary that would mislead if they were worked out the plain way. */
class HonestFiguresTest extends ServiceTest {
  private static final String MLP = "{'name': '%s', 'algorithm': 'mlp', 'hiddenLayers': [], 'epochs': %d}";
  private static boolean uploaded;

  @Autowired
  private JdbcClient database;

  @BeforeEach
  void upload() {
    if (!uploaded) {
      Random random = new Random(14);
      api.post("/datasets?name=honest", Stream.generate(() -> {
        double x = random.nextGaussian();
        return String.format(Locale.ROOT, "%.3f,%.1f,%.3f,%s%n", x, random.nextGaussian(4000 + 800 * x, 100),
            random.nextGaussian(40 + 5 * x, 1), random.nextInt(5) == 0 ? "yes" : "no");
      }).limit(200).collect(Collectors.joining("", "x,grams,millimetres,luck\n", ""))).expect(201);
      uploaded = true;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"rows\": 50, \"error\": null, \"overflowed\": true}",
      "{\"rows\": 50, \"error\": null, \"rmse\": null, \"maxError\": null}"})
  void aRunThatOverflowedCountsAgainstItsArm(String overflowedScore) {
    List<JsonNode> runs =
        run("{'dataset': 'honest', 'targets': ['grams'], 'inputs': ['x']}", 4, MLP.formatted("unstable", 60),
            MLP.formatted("weak", 1));
    database.sql("update run set result = jsonb_set(result::jsonb, '{test}', ?::jsonb)::json where id = ?::uuid")
        .params(overflowedScore, runs.getFirst().get("id").asString()).update();
    double worst = runs.stream().skip(1).flatMap(run -> run.at("/result/test").findValues("error").stream())
        .mapToDouble(JsonNode::doubleValue).max().orElseThrow();
    double others =
        IntStream.of(2, 4, 6).mapToDouble(run -> runs.get(run).at("/result/test/error").doubleValue()).sum();

    JsonNode summary = get(runs, "/summary?measure=testError,testR2").json();
    assertThat(summary.at("/groups/0/testError/mean").doubleValue()).isCloseTo((others + worst) / 4, within(1e-12));
    assertThat(Stream
        .of("/overflowedRuns", "/testError/count", "/testError/overflowed", "/testR2/overflowed",
            "/trainError/overflowed")
        .map(path -> summary.at("/groups/0" + path).intValue())).containsExactly(1, 4, 1, 1, 0);
    assertThat(summary.get("comparisons")).hasSize(2).allSatisfy(comparison -> assertThat(
        Stream.of("pairs", "winsA", "winsB").map(field -> comparison.get(field).intValue())).containsExactly(4, 3, 1));
    assertThat(summary.at("/groups/0/notes").toString()).contains("In 1 run the network overflowed");
    assertThat(csv(runs)).extracting(row -> row.getField("overflowed")).startsWith("true", "false");
  }

  @Test
  void eachTargetHasItsOwnErrorInItsOwnUnits() {
    List<JsonNode> runs =
        run("{'dataset': 'honest', 'targets': ['grams', 'millimetres'], 'inputs': ['x']}", 2, MLP.formatted("a", 60));
    JsonNode summary = get(runs, "/summary?measure=testRmse_grams").json();
    JsonNode targets = summary.at("/groups/0/targets");

    assertThat(summary.at("/groups/0/testRmse/count").intValue()).isZero();
    assertThat(targets.findValuesAsString("target")).containsExactly("grams", "millimetres");
    assertThat(targets.at("/0/testRmse/mean").doubleValue()).isBetween(70.0, 130.0);
    assertThat(targets.at("/1/testRmse/mean").doubleValue()).isBetween(0.7, 1.3);
    assertThat(targets.at("/1/baseline/testRmse/mean").doubleValue()).isBetween(4.0, 6.5);
    assertThat(summary.at("/rankings/0/arms/0/mean")).isEqualTo(targets.at("/0/testRmse/mean"));
    assertThat(csv(runs).getFirst().getField("testRmse_millimetres"))
        .isEqualTo(runs.getFirst().at("/result/test/targets/1/rmse").toString());
  }

  @Test
  void anArmThatDoesNotBeatTheCommonestClassIsSaidNotTo() {
    List<JsonNode> runs =
        run("{'dataset': 'honest', 'targets': ['luck']}, {'dataset': 'iris'}", 3, MLP.formatted("a", 60));
    JsonNode groups = get(runs, "/summary").json().get("groups");

    assertThat(groups.at("/0/testAccuracy/mean").doubleValue()).isGreaterThan(0.7);
    assertThat(groups).extracting(group -> group.get("beatsBaseline").booleanValue()).containsExactly(false, true);
    assertThat(groups.at("/0/notes")).singleElement().asString().contains("does not beat", "commonest class");
    assertThat(groups.at("/1/notes")).isEmpty();
    assertThat(groups.at("/1/baseline/testError/mean").doubleValue()).isCloseTo(2 / 3.0, within(0.03));
    assertThat(csv(runs).getFirst().getField("baselineTestError"))
        .isEqualTo(runs.getFirst().at("/result/test/baseline/error").toString());
  }

  @Test
  void luckWithAFewPatientsSeldomBeatsTheBaselineHoweverManyVisitsEachHas() {
    Random random = new Random(8);
    api.post("/datasets?name=lucky-patients", IntStream.range(0, 160).mapToObj(patient -> String
        .format(Locale.ROOT, "p%d,%.3f,%.3f,%s%n", patient, random.nextGaussian(), random.nextGaussian(),
            patient % 2 == 0 ? "yes" : "no")
        .repeat(25)).collect(Collectors.joining("", "patient,a,b,outcome\n", ""))).expect(201);
    List<JsonNode> runs =
        run("{'dataset': 'lucky-patients', 'group': 'patient', 'inputs': ['a', 'b']}", 20, MLP.formatted("a", 5));

    assertThat(runs).filteredOn(run -> run.at("/result/test/error").doubleValue() < 0.47).hasSizeGreaterThan(3);
    assertThat(get(runs, "/summary").json().at("/groups/0/baseline/runsAhead").intValue()).isLessThanOrEqualTo(3);
  }

  @Test
  void anIntervalOverTheSameTestRowsSaysWhatItCovers() {
    JsonNode groups = get(run("{'dataset': 'mackey-glass'}, {'dataset': 'iris'}", 2, MLP.formatted("a", 1)), "/summary")
        .json().get("groups");

    assertThat(groups).extracting(group -> group.get("sameTestRows").booleanValue()).containsExactly(true, false);
    assertThat(groups.at("/0/notes").toString()).contains("only the seed's noise");
  }

  @Test
  void armsAreRankedBestFirstInEitherDirection() {
    List<JsonNode> runs = run("{'dataset': 'iris'}", 3, MLP.formatted("weak", 1), MLP.formatted("strong", 60));
    JsonNode summary = get(runs, "/summary").json();

    assertThat(
        summary.get("rankings").valueStream().filter(ranking -> ranking.get("measure").asString().startsWith("test")))
        .allMatch(ranking -> ranking.at("/arms/0/arm").asString().equals("strong"))
        .extracting(ranking -> ranking.get("measure").asString()).contains("testError", "testAuc", "testF1");
    assertThat(summary.get("measures").valueStream().filter(each -> each.get("name").asString().equals("testAuc")))
        .extracting(each -> each.get("label").asString() + " " + each.get("direction").asString())
        .containsExactly("Test AUC higher");
    assertThat(get(runs, "/measures").json().at("/items/0/label").asString()).isEqualTo("Error rate");
    assertThat(get(runs, "/measures").text()).doesNotContain("or NRMS");
    assertThat(get(runs, "/curves?measure=meanCost").json().at("/groups/1/byGeneration/meanCost/mean")).isNotEmpty();
    assertThat(api.get(path(runs) + "/summary?measure=luck").expect(400).badFields()).containsExactly("measure");
  }

  @Test
  void anArmThatSolvesATaskSeldomRanksBehindOneThatAlwaysDoesHoweverQuickItWas() {
    String arm = "{'name': '%s', 'algorithm': 'cmaes', 'stop': {'evaluations': 20}}";
    List<JsonNode> runs = run("{'environment': 'double-pole'}", 2, arm.formatted("lucky"), arm.formatted("steady"));
    Map.of(0, 10, 1, 300, 3, 500).forEach((run, evaluations) -> database.sql("""
        update run set result = (result::jsonb || jsonb_build_object('solved', true, 'evaluationsToSolve', ?))::json
        where id = ?::uuid""").params(evaluations, runs.get(run).get("id").asString()).update());
    JsonNode summary = get(runs, "/summary?measure=evaluationsToSolve").json();

    assertThat(summary.get("groups")).extracting(group -> List.of(group.get("mainMeasure").asString(),
        group.at("/solved/mean").doubleValue(), group.at("/evaluationsToSolve/mean").doubleValue()))
        .containsExactly(List.of("testFitness", 0.5, 10.0), List.of("testFitness", 1.0, 400.0));
    assertThat(summary.get("rankings").findValuesAsString("arm")).containsExactly("steady", "lucky");
    assertThat(Stream.of("pairs", "winsA", "winsB").map(field -> summary.at("/comparisons/0/" + field).intValue()))
        .containsExactly(2, 1, 1);
    assertThat(get(runs, "/curves").json().at("/groups/0/byEvaluations").propertyNames()).contains("bestFitness")
        .doesNotContain("testError");
  }

  @Test
  void anArmThatNeverSolvesATaskRanksLast() {
    String arm = "{'name': '%s', 'algorithm': 'cmaes', 'stop': {'evaluations': 20}}";
    List<JsonNode> runs = run("{'environment': 'double-pole'}", 1, arm.formatted("never"), arm.formatted("once"));
    database.sql("""
        update run set result = (result::jsonb || '{"solved": true, "evaluationsToSolve": 10}')::json
        where id = ?::uuid""").param(runs.get(1).get("id").asString()).update();

    assertThat(get(runs, "/summary?measure=evaluationsToSolve").json().at("/rankings/0/arms").toString())
        .isEqualTo("[{'arm':'once','mean':10.0,'rank':1.0},{'arm':'never','mean':null,'rank':2.0}]".replace('\'', '"'));
  }

  @Test
  void aConfusionMatrixNamesItsRows() {
    String table = IntStream.range(0, 60).mapToObj(row -> row % 7 + ".5," + List.of(1, 2, 5).get(row % 3) + "\n")
        .collect(Collectors.joining("", "x,type\n", ""));
    api.post("/datasets?name=gapped-classes", table).expect(201);
    JsonNode test = run("{'dataset': 'gapped-classes'}", 1, MLP.formatted("a", 1)).getFirst().at("/result/test");

    assertThat(test.get("labels")).hasToString("[\"1\",\"2\",\"5\"]").hasSameSizeAs(test.get("confusion"));
  }

  private List<JsonNode> run(String problems, int repetitions, String... arms) {
    return api.run("{'problems': [%s], 'arms': [%s], 'repetitions': %d, 'seed': 1}"
        .formatted(problems, String.join(",", arms), repetitions).replace('\'', '"'));
  }

  private static String path(List<JsonNode> runs) {
    return "/experiments/" + runs.getFirst().get("experimentId").asString();
  }

  private Api.Reply get(List<JsonNode> runs, String part) {
    return api.get(path(runs) + part).expect(200);
  }

  private List<NamedCsvRecord> csv(List<JsonNode> runs) {
    return CsvReader.builder().ofNamedCsvRecord(get(runs, "/runs.csv").text()).stream().toList();
  }
}
