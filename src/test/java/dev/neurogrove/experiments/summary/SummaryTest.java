package dev.neurogrove.experiments.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.neurogrove.experiments.summary.statistics.Friedman;
import dev.neurogrove.experiments.summary.statistics.Holm;
import dev.neurogrove.experiments.summary.statistics.SignedRanks;
import dev.neurogrove.support.ServiceTest;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Works one study's figures out again, the slow way, from the lists of its runs and generations. */
class SummaryTest extends ServiceTest {

  private static final int REPETITIONS = 6;
  private static String study;
  private static List<JsonNode> runs;
  private static JsonNode summary;

  @BeforeEach
  void runOnce() {
    if (study == null) {
      runs = api.run(
          """
              {"problems": [{"dataset": "iris"},
                        {"dataset": "u-shape", "split": {"train": 0.5, "validation": 0, "test": 0.5}}],
               "arms": [{"name": "early", "algorithm": "sedeenn", "populationSize": 10, "generations": 12,
                         "stop": {"generationsWithoutImprovement": 2}},
                        {"name": "=co, \\"op\\"", "algorithm": "codeenn", "populationSize": 6, "generations": 5,
                     "hiddenLayers": [3]},
                        {"name": "mlp", "algorithm": "mlp", "epochs": 40}],
               "repetitions": 6, "seed": 5}""");
      study = "/experiments/" + runs.getFirst().get("experimentId").asString();
      summary = api.get(study + "/summary").expect(200).json();
    }
  }

  @Test
  void groupsDescribeTheirRunsAndChooseTheBestWithoutTestRows() {
    assertThat(summary.get("runs").asInt()).isEqualTo(36);
    assertThat(summary.get("groups")).hasSize(6).allSatisfy(group -> {
      List<JsonNode> own = runsOf(group, "arm");
      Map.of("testError", "/result/test/error", "trainKappa", "/result/train/kappa", "evaluations",
          "/result/evaluations",
          "cpuSeconds", "/result/cpuSeconds", "connections", "/result/connections")
          .forEach((measure, path) -> assertClose(group.get(measure).get("mean"), mean(own, path)));
      assertThat(group.at("/testRmse/count").asInt()).isZero();
      assertThat(group.at("/bestRun/id")).isEqualTo(own.stream()
          .min(Comparator.<JsonNode>comparingDouble(run -> run.at("/result/validation/error").asDouble(0))
              .thenComparingDouble(run -> run.at("/result/train/error").asDouble()))
          .orElseThrow().get("id"));
    });
  }

  @Test
  void functionsAreThoseOfTheFinalNetworks() {
    JsonNode group = summary.at("/groups/0");
    Map<String, Integer> counted = new TreeMap<>();
    runsOf(group, "arm").forEach(run -> api.get("/models/" + run.at("/result/modelId").asString()).json()
        .at("/network/neurons")
        .forEach(neuron -> counted.merge(neuron.get("nodeFunction").asString(), 1, Integer::sum)));
    counted
        .forEach((label, count) -> assertThat(group.at("/functions/nodeFunctions/" + label).asInt()).isEqualTo(count));
    assertThat(group.at("/functions/nodeFunctions")).hasSize(counted.size());
  }

  @Test
  void comparisonsPairByRepetitionAndAreCorrectedWithinAProblemAndMeasure() {
    List<JsonNode> family =
        where(summary.get("comparisons"), each -> is(each, "problem", "iris") && is(each, "measure", "testError"));
    double[] adjusted = Holm.adjust(family.stream().mapToDouble(each -> each.get("pValue").asDouble()).toArray());
    assertThat(family).hasSize(3).allSatisfy(comparison -> {
      List<JsonNode> a = runsOf(comparison, "armA");
      List<JsonNode> b = runsOf(comparison, "armB");
      SignedRanks test = SignedRanks.of(IntStream.range(0, REPETITIONS)
          .mapToDouble(i -> a.get(i).at("/result/test/error").asDouble() - b.get(i).at("/result/test/error").asDouble())
          .toArray());
      assertClose(comparison.get("pValue"), test.pValue());
      assertClose(comparison.get("effectSize"), test.effectSize());
      assertClose(comparison.get("adjustedPValue"), adjusted[family.indexOf(comparison)]);
    });
    assertThat(where(summary.get("comparisons"),
        each -> is(each, "problem", "u-shape") && is(each, "measure", "validationError"))).isEmpty();
  }

  @Test
  void aBaselineIsComparedWithEachOtherArm() {
    JsonNode comparisons = api.get(study + "/summary?baseline=mlp").json().get("comparisons");
    assertThat(where(comparisons, each -> is(each, "measure", "testError"))).hasSize(4)
        .allMatch(each -> is(each, "armA", "mlp"));
    assertThat(api.get(study + "/summary?baseline=nobody").expect(400).badFields()).containsExactly("baseline");
  }

  @Test
  void rankingsFollowTheMeansAndMeanRanksFollowTheRankings() {
    List<JsonNode> rankings = where(summary.get("rankings"), each -> is(each, "measure", "testError"));
    assertThat(rankings).hasSize(2).allSatisfy(ranking -> assertThat(
        ranking.get("arms").valueStream().map(place -> place.get("mean").asDouble())).hasSize(3).isSorted());
    for (JsonNode arm : where(summary.get("meanRanks"), each -> is(each, "measure", "testError")).getFirst()
        .get("arms")) {
      assertClose(arm.get("meanRank"), mean(rankings.stream()
          .map(ranking -> where(ranking.get("arms"), place -> place.get("arm").equals(arm.get("arm"))).getFirst())
          .toList(), "/rank"));
    }
  }

  @Test
  void curvesAndThePapersMeasuresCarryRunsThatStoppedEarlyForward() {
    JsonNode group = summary.at("/groups/0");
    List<List<JsonNode>> histories = runsOf(group, "arm").stream().map(this::generations).toList();
    assertThat(histories.stream().map(List::size).distinct()).hasSizeGreaterThan(1);
    JsonNode curves = api.get(study + "/curves?problem=iris&arm=early").expect(200).json().at("/groups/0");
    Map.of("byGeneration", "generation", "byEvaluations", "evaluations").forEach((name, axis) -> {
      JsonNode x = curves.get(name).get("x");
      assertThat(x.get(x.size() - 1).asLong())
          .isEqualTo(histories.stream().mapToLong(history -> history.getLast().get(axis).asLong()).max().orElseThrow());
      for (int point = 0; point < x.size(); point++) {
        assertClose(curves.get(name).at("/testError/mean/" + point),
            mean(at(histories, axis, x.get(point).asLong()), "/testError"));
      }
    });
    assertClose(group.at("/relativeGeneralisationCapacity/value"), curves.at("/byGeneration/x").valueStream()
        .map(x -> at(histories, "generation", x.asLong()))
        .mapToDouble(generation -> mean(generation, "/trainError") / mean(generation, "/testError")).average()
        .orElseThrow());

    List<double[]> changes = histories.stream().map(history -> IntStream.range(0, 4)
        .mapToDouble(layer -> mean(history.subList(1, history.size()), "/layerChange/" + layer)).toArray()).toList();
    assertThat(group.at("/layerChange/layers/3/mean").asDouble())
        .isCloseTo(changes.stream().mapToDouble(run -> run[3]).average().orElseThrow(), within(1e-6));
    assertClose(group.at("/layerChange/pValue"), Friedman.of(changes).pValue());
  }

  @Test
  void curvesHaveNoMorePointsThanAskedForAndNoneForAPartWithNoRows() {
    JsonNode groups = api.get(study + "/curves?points=3").json().get("groups");
    assertThat(groups).hasSize(6).allSatisfy(group -> {
      assertThat(group.at("/byGeneration/x")).hasSize(3);
      assertThat(group.at("/byGeneration/validationError").isNull()).isEqualTo(is(group, "problem", "u-shape"));
    });
  }

  @Test
  void theTablesHoldEveryRowAndNoFormula() {
    List<NamedCsvRecord> table = csv("/runs.csv");
    assertThat(table.stream().map(row -> row.getField("runId") + " " + row.getField("testError")))
        .isEqualTo(runs.stream().map(run -> run.get("id").asString() + " " + run.at("/result/test/error")).toList());
    assertThat(table.get(1).getField("arm")).isEqualTo("'=co, \"op\"");
    assertThat(table.getLast().getField("validationError")).isEmpty();

    assertThat(csv("/generations.csv").stream().map(row -> List.of(row.getField("runId"), row.getField("generation"),
        row.getField("trainError"), row.getField("layerChange4").isEmpty() ? "none" : "four")))
        .isEqualTo(runs.stream().flatMap(run -> generations(run).stream().map(each -> List.of(run.get("id").asString(),
            each.get("generation").toString(), each.get("trainError").toString(),
            each.path("layerChange").size() < 4 ? "none" : "four"))).toList());
  }

  private List<NamedCsvRecord> csv(String file) {
    return CsvReader.builder().ofNamedCsvRecord(api.get(study + file).expect(200).text()).stream().toList();
  }

  private List<JsonNode> generations(JsonNode run) {
    return api.items("/runs/" + run.get("id").asString() + "/generations");
  }

  /** Each run's latest generation at a place on an axis. */
  private static List<JsonNode> at(List<List<JsonNode>> histories, String axis, long place) {
    return histories.stream()
        .map(history -> history.stream().filter(each -> each.get(axis).asLong() <= place).toList().getLast()).toList();
  }

  private static List<JsonNode> runsOf(JsonNode entry, String armField) {
    return runs.stream()
        .filter(run -> run.get("problem").equals(entry.get("problem")) && run.get("arm").equals(entry.get(armField)))
        .toList();
  }

  private static List<JsonNode> where(JsonNode list, Predicate<JsonNode> condition) {
    return list.valueStream().filter(condition).toList();
  }

  private static boolean is(JsonNode entry, String field, String value) {
    return entry.get(field).asString().equals(value);
  }

  private static double mean(List<JsonNode> entries, String path) {
    return entries.stream().mapToDouble(entry -> entry.at(path).doubleValue()).average().orElseThrow();
  }

  private static void assertClose(JsonNode actual, double expected) {
    assertThat(actual.doubleValue()).isCloseTo(expected, within(1e-9));
  }
}
