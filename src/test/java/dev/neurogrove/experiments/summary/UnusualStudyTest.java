package dev.neurogrove.experiments.summary;

import static dev.neurogrove.support.Bodies.OVERFLOWING;
import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.support.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class UnusualStudyTest extends ServiceTest {

  /** The three errors and the connections. No arm here has an estimated error. */
  private static final int MEASURES = 4;

  @Test
  void armsThatAllReachZeroErrorTieAndOneRepetitionHasNoInterval() {
    JsonNode summary = api.get(study("""
        {"problems": [{"dataset": "xor"}], "seed": 1,
         "arms": [{"algorithm": "mlp", "epochs": 300}, {"algorithm": "sedeenn", "generations": 30}]}""") + "/summary")
        .json();
    assertThat(summary.get("groups")).allSatisfy(group -> {
      assertThat(group.at("/testError/mean").doubleValue()).isZero();
      assertThat(group.at("/testError/low").isNull()).isTrue();
      assertThat(group.at("/relativeGeneralisationCapacity/generationsLeftOut").asInt()).isPositive();
    });
    assertThat(summary.at("/rankings/0/arms").findValues("rank").stream().map(JsonNode::asDouble)).containsExactly(1.5,
        1.5);
    assertThat(summary.get("comparisons")).isNotEmpty().allMatch(each -> each.get("adjustedPValue").doubleValue() == 1);
  }

  @Test
  void anUnfinishedStudyCoversWhatHasSucceededAndACancelledRunNeverCounts() {
    String id = api.submit("""
        {"problems": [{"dataset": "mackey-glass"}],
         "arms": [{"name": "quick", "algorithm": "mlp", "epochs": 10},
                  {"name": "endless", "algorithm": "sedeenn", "generations": 100000}]}""");
    String study = "/experiments/" + id;
    try {
      JsonNode curves = await().atMost(Duration.ofMinutes(2)).until(() -> api.get(study + "/curves").expect(200).json(),
          all -> !all.at("/groups/0/provisional").asBoolean() && all.at("/groups/1/runs").asInt() == 1);
      assertThat(curves.at("/groups/1/provisional").asBoolean()).isTrue();
      assertThat(curves.at("/groups/1/byGeneration/trainError/mean")).isNotEmpty();
      assertCoversTheQuickArmAlone(api.get(study + "/summary").json(), "running");
    } finally {
      api.post(study + "/cancel", "").expect(200);
    }
    api.await(id);
    assertCoversTheQuickArmAlone(api.get(study + "/summary").json(), "cancelled");
    JsonNode kept = api.get(study + "/curves").json().at("/groups/1");
    assertThat(kept.get("cancelled").asBoolean()).isTrue();
    assertThat(kept.at("/byGeneration/trainError/mean")).isNotEmpty();
    assertThat(api.get(study + "/runs.csv").text().lines()).hasSize(3).last().asString().contains(",cancelled,");
  }

  @Test
  void failedRunsNeverCountAndLeaveTheOtherArmsComparable() {
    String id = api.submit(onIris(1, QUICK, OVERFLOWING, "{'algorithm': 'mlp', 'epochs': 10}"));
    String study = "/experiments/" + id;
    api.await(id);
    JsonNode summary =
        api.get(study + "/summary?measure=trainError,validationError,testError,connections").expect(200).json();

    assertThat(summary.get("state").asString()).isEqualTo("failed");
    assertThat(summary.get("groups")).extracting(group -> group.get("runs").asInt()).containsExactly(1, 0, 1);
    assertThat(summary.at("/groups/1/testError/mean").isNull()).isTrue();
    assertThat(summary.at("/groups/1/bestRun").isNull()).isTrue();
    String failed = summary.at("/groups/1/arm").asString();
    assertThat(summary.get("rankings").findValuesAsString("arm")).hasSize(2 * MEASURES)
        .doesNotContain(failed);
    assertThat(summary.get("comparisons")).hasSize(MEASURES)
        .allMatch(each -> each.get("armB").asString().equals("mlp") && !each.get("armA").asString().equals(failed));
    assertThat(api.get(study + "/curves").expect(200).json().get("groups"))
        .extracting(group -> group.get("runs").asInt()).containsExactly(1, 0, 1);
    assertThat(api.get(study + "/runs.csv").text().lines()).element(2).asString().contains(",failed,", "overflowed");
  }

  private static void assertCoversTheQuickArmAlone(JsonNode summary, String state) {
    assertThat(summary.get("state").asString()).isEqualTo(state);
    assertThat(
        List.of("/runs", "/totalRuns", "/groups/0/testMaxError/count", "/groups/1/runs", "/groups/1/testError/count")
            .stream().map(path -> summary.at(path).intValue()))
        .containsExactly(1, 2, 1, 0, 0);
    assertThat(summary.get("comparisons")).isEmpty();
    assertThat(summary.get("meanRanks")).isEmpty();
  }

  @Test
  void aRunLongerThanABatchIsExportedWholeAndDrawnWithFewPoints() {
    String study = study("""
        {"problems": [{"dataset": "xor"}],
         "arms": [{"algorithm": "mlp", "hiddenLayers": [], "epochs": 45000, "epochsPerGeneration": 1}]}""");
    assertThat(
        api.get(study + "/generations.csv").text().lines().skip(1).map(line -> Integer.valueOf(line.split(",", -1)[4])))
        .isEqualTo(IntStream.rangeClosed(0, 45_000).boxed().toList());
    assertThat(api.get(study + "/curves").json().at("/groups/0/byGeneration/x")).hasSize(201).last()
        .extracting(JsonNode::asInt).isEqualTo(45_000);
  }

  @Test
  void veryManyArmsAreComparedWithTheFirstAlone() {
    String arms = IntStream.range(0, 101)
        .mapToObj("{\"name\": \"a%d\", \"algorithm\": \"mlp\", \"hiddenLayers\": [], \"epochs\": 1}"::formatted)
        .collect(Collectors.joining(","));
    JsonNode summary =
        api.get(study("{\"problems\": [{\"dataset\": \"xor\"}], \"arms\": [" + arms + "]}") + "/summary").json();
    assertThat(summary.get("baseline").asString()).isEqualTo("a0");
    assertThat(summary.get("comparisons")).hasSize(100 * MEASURES);
  }

  @Test
  void anUnknownExperimentIsNotFound() {
    List.of("/summary", "/curves", "/runs.csv", "/generations.csv")
        .forEach(path -> api.get("/experiments/" + UUID.randomUUID() + path).expect(404));
  }

  private String study(String spec) {
    return "/experiments/" + api.run(spec).getFirst().get("experimentId").asString();
  }
}
