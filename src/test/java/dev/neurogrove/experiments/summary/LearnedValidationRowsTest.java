package dev.neurogrove.experiments.summary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Bodies;
import dev.neurogrove.support.ServiceTest;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** An error on rows that an arm has learned must neither rank it nor choose its best run. */
class LearnedValidationRowsTest extends ServiceTest {

  private static final String LEARNS = "{'name': 'learns', 'algorithm': 'memetic', 'effort': 0.002}";

  @Test
  void anArmThatLearnsThemCompetesOnEveryOtherMeasure() {
    JsonNode summary = summaryOf(api.run(Bodies.onIris(2, LEARNS, Bodies.QUICK,
        "{'name': 'spares', 'algorithm': 'memetic', 'effort': 0.002, 'learnValidationRows': false}")));

    for (String list : List.of("rankings", "meanRanks")) {
      assertThat(only(summary, list, "validationError").findValuesAsString("arm"))
          .containsExactlyInAnyOrder("sedeenn", "spares");
      assertThat(only(summary, list, "testError").findValuesAsString("arm")).hasSize(3);
    }
    assertThat(only(summary, "comparisons", "validationError").get("armA").asString()).isEqualTo("sedeenn");
    assertThat(only(summary, "rankings", "estimatedError").findValuesAsString("arm"))
        .containsExactlyInAnyOrder("learns", "spares");
    assertThat(only(summary, "comparisons", "estimatedError").get("pairs").asInt()).isEqualTo(2);
  }

  @Test
  void itsBestRunHasTheLowestEstimatedError() {
    List<JsonNode> runs = api.run(Bodies.onIris(12, LEARNS).replace("iris", "glass"));

    JsonNode group = summaryOf(runs).at("/groups/0");

    JsonNode best = api.get("/runs/" + group.at("/bestRun/id").asString()).expect(200).json();
    double lowest = runs.stream().map(run -> run.at("/result/estimatedError").doubleValue())
        .min(Comparator.naturalOrder()).orElseThrow();
    assertThat(best.at("/result/estimatedError").doubleValue()).isEqualTo(lowest);
    assertThat(group.at("/estimatedError/min").doubleValue()).isEqualTo(lowest);
  }

  private JsonNode summaryOf(List<JsonNode> runs) {
    return api.get("/experiments/" + runs.getFirst().get("experimentId").asString() + "/summary").expect(200).json();
  }

  private static JsonNode only(JsonNode summary, String list, String measure) {
    List<JsonNode> entries =
        summary.get(list).valueStream().filter(entry -> entry.get("measure").asString().equals(measure)).toList();
    assertThat(entries).hasSize(1);
    return entries.getFirst();
  }
}
