package dev.neurogrove.experiments;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ContinuationTest extends ServiceTest {

  private static final String WITH_FRONT = "{'algorithm': 'memetic', 'effort': 0.002}";
  private static final Pattern ID_OR_TIME = Pattern.compile("[0-9a-f]{8}-[0-9a-f-]{27}|\"cpuSeconds\":[^,]*");

  @Test
  void moreRepetitionsAndAnotherArmCostOnlyTheNewRunsAndEqualAFreshStudy() {
    List<JsonNode> earlier = api.run(study("'seed': 5", 2, QUICK, WITH_FRONT));
    String earlierId = earlier.getFirst().get("experimentId").asString();
    String[] arms = {"{'algorithm': 'mlp', 'epochs': 20}", WITH_FRONT, QUICK.replace("{", "{'name': 'renamed', ")};
    String body = study("'continues': '" + earlierId + "'", 3, arms);

    assertThat(api.post("/experiments?validateOnly=true", body).json().get("reusedRuns").asInt()).isEqualTo(4);
    List<JsonNode> runs = api.run(body);
    api.delete("/experiments/" + earlierId).expect(204);

    assertThat(runs).filteredOn(run -> run.has("reusedFrom")).allMatch(run -> run.get("attempts").asInt() == 0)
        .extracting(run -> run.get("reusedFrom"))
        .containsExactlyInAnyOrderElementsOf(earlier.stream().map(run -> run.get("id")).toList());
    assertThat(everything(runs)).isEqualTo(everything(api.run(study("'seed': 5", 3, arms))));
  }

  @Test
  void aStudyThatIsTakenOverWholeIsDoneAtOnceAndLeavesTheEarlierOneWhenDeleted() {
    List<JsonNode> earlier = api.run(study("'seed': 5", 2, QUICK));
    List<String> before = everything(earlier);

    JsonNode again = api.post("/experiments", study(continuing(earlier), 2, QUICK)).expect(202).json();
    api.delete("/experiments/" + again.get("id").asString()).expect(204);

    assertThat(again.get("state").asString()).isEqualTo("succeeded");
    assertThat(again.get("spec").has("continues")).isFalse();
    assertThat(everything(earlier)).isEqualTo(before);
  }

  @Test
  void aLongRunGoesOnFromWhereItEnded() {
    String arm = "{'algorithm': 'sedeenn', 'hiddenLayers': [12, 12], 'generations': %d}";
    // Long is a run that has had to write a checkpoint, which takes more generations on a quicker machine.
    int generations = 400;
    List<JsonNode> runs;
    do {
      generations *= 2;
      runs = api.run(study(continuing(api.run(study("'seed': 5", 1, arm.formatted(generations)))), 1,
          arm.formatted(generations + 20)));
    } while (!runs.getFirst().has("reusedFrom") && generations < 20_000);

    assertThat(runs.getFirst().has("reusedFrom")).isTrue();
    assertThat(everything(runs)).isEqualTo(everything(api.run(study("'seed': 5", 1, arm.formatted(generations + 20)))));
  }

  @Test
  void nothingIsTakenOverWhereTheSeedASettingOrTheProblemDiffers() {
    String timed = QUICK.replace("}", ", 'stop': {'seconds': 100}}");
    String continues = continuing(api.run(study("'seed': 5", 1, QUICK, timed)));

    assertThat(List.of(study(continues + ", 'seed': 6", 1, QUICK), study(continues, 1, QUICK.replace("10", "11")),
        study(continues, 1, QUICK.replace("5}", "4}")), study(continues, 1, timed),
        study(continues, 1, QUICK).replace("iris", "glass")))
        .allSatisfy(body -> assertThat(api.run(body)).noneMatch(run -> run.has("reusedFrom")));
  }

  @Test
  void anUnknownExperimentIsRefused() {
    assertThat(api.post("/experiments", study("'continues': '" + UUID.randomUUID() + "'", 1, QUICK)).expect(400)
        .badFields()).containsExactly("continues");
  }

  private static String continuing(List<JsonNode> runs) {
    return "'continues': '" + runs.getFirst().get("experimentId").asString() + "'";
  }

  private static String study(String more, int repetitions, String... arms) {
    return json("{'problems': [{'dataset': 'iris'}], 'arms': [%s], 'repetitions': %d, %s}"
        .formatted(String.join(", ", arms), repetitions, more));
  }

  /** Each run's result, generations and models, without ids and times. */
  private List<String> everything(List<JsonNode> runs) {
    List<String> all = new ArrayList<>();
    for (JsonNode run : runs) {
      all.add(run.get("result").toString());
      all.add(api.items("/runs/" + run.get("id").asString() + "/generations?pageSize=1000").toString());
      for (JsonNode id : run.get("result").findValues("modelId")) {
        JsonNode model = api.get("/models/" + id.asString()).expect(200).json();
        assertThat(List.of(model.get("id"), model.get("runId"))).containsExactly(id, run.get("id"));
        all.add(model.toString());
      }
    }
    return all.stream().map(text -> ID_OR_TIME.matcher(text).replaceAll("")).toList();
  }
}
