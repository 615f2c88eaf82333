package dev.neurogrove.runs;

import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** The shared service has two threads. */
class ControlTest extends ServiceTest {

  @Autowired
  JdbcTemplate jdbc;

  @AfterEach
  void nothingIsLeftBehind() {
    api.run(onIris(2, QUICK));
    assertThat(jdbc.queryForObject("""
        select (select count(*) from scheduled_tasks where task_instance not in
                 (select id::text from run where finished_at is null))
             + (select count(*) from checkpoint join run on id = run_id where finished_at is not null)""",
        Integer.class)).isZero();
  }

  @Test
  void cancellingKeepsFinishedRunsMetricsAndTheBestModelSoFar() {
    String id = api.submit(onIris(3, QUICK, ENDLESS));
    api.until("/experiments/" + id + "/runs?arm=mlp",
        page -> page.at("/items/0/generations").asInt() > 0 && page.at("/items/1/generations").asInt() > 0);

    JsonNode experiment = api.post("/experiments/" + id + "/cancel", "").expect(200).json();
    assertThat(experiment.get("state").asString()).isEqualTo("cancelled");
    List<JsonNode> runs = api.runs(id);
    assertThat(runs).extracting(run -> run.get("state").asString())
        .containsExactly("succeeded", "cancelled", "succeeded", "cancelled", "cancelled", "cancelled");
    assertKeptItsBest(runs.get(1));
    assertThat(runs.getLast().has("result")).isFalse();
    assertThat(api.post("/experiments/" + id + "/cancel", "").expect(200).json()).isEqualTo(experiment);
  }

  @Test
  void cancelsOneRunInMidTrainingAndLeavesItsSibling() {
    String id = api.submit(onIris(2, ENDLESS.replace("'epochsPerGeneration': 10", "'epochsPerGeneration': 1000000")));
    api.until("/experiments/" + id, experiment -> experiment.at("/progress/running").asInt() == 2);
    assertThat(api.post(api.firstRun(id) + "/cancel", "").expect(200).json().get("state").asString())
        .isEqualTo("cancelled");
    // The sibling is in a generation that never ends, so these runs can only have the cancelled one's thread.
    api.run(onIris(2, QUICK));
    assertThat(api.runs(id).getLast().get("state").asString()).isEqualTo("running");
    api.delete("/experiments/" + id).expect(204);
  }

  @Test
  void aQuickExperimentPassesThousandsOfLongRunsAndAFullQueueRefuses() {
    String crowd = api.submit(onIris(10_000, ENDLESS));
    api.until("/experiments/" + crowd, experiment -> experiment.at("/progress/running").asInt() == 2);
    assertThat(api.post("/experiments", onIris(10_000, QUICK)).expect(429).header("Retry-After")).matches("\\d+");

    assertThat(api.run(onIris(20, QUICK))).hasSize(20);
    // A run that yielded goes on before any of its siblings starts.
    api.until("/experiments/" + crowd + "/runs?state=running", page -> page.get("items").size() == 2
        && page.get("items").valueStream().anyMatch(run -> run.get("attempts").asInt() > 1));
    assertThat(jdbc.queryForMap("select count(*) filter (where attempts > 0) as started, sum(lost_attempts) as lost "
        + "from run where experiment_id = ?::uuid", crowd)).containsEntry("started", 2L).containsEntry("lost", 0L);
    api.delete("/experiments/" + crowd).expect(204);
  }

  @Test
  void aRunCancelledWhileItWaitsForItsNextTurnKeepsItsBestModel() {
    String first = api.submit(onIris(2, ENDLESS));
    api.until("/experiments/" + first, experiment -> experiment.at("/progress/running").asInt() == 2);
    String second = api.submit(onIris(1, ENDLESS));
    api.until("/experiments/" + second, experiment -> experiment.at("/progress/fraction").asDouble() > 0);
    JsonNode waiting = api.until("/experiments/" + first + "/runs?state=queued", page -> page.get("items").size() == 1)
        .at("/items/0");

    assertKeptItsBest(api.post("/runs/" + waiting.get("id").asString() + "/cancel", "").expect(200).json());
    api.delete("/experiments/" + first).expect(204);
    api.delete("/experiments/" + second).expect(204);
  }

  @Test
  void runsThatTogetherExceedTheMemoryDoNotOverlap() {
    List<JsonNode> runs = api.run(onIris(2, "{'algorithm': 'mlp', 'hiddenLayers': [1500, 1500], 'epochs': 1}"));
    assertThat(Instant.parse(runs.getLast().get("startedAt").asString()))
        .isAfter(Instant.parse(runs.getFirst().get("finishedAt").asString()));
  }

  @Test
  void deletesExperimentsWhileTheirRunsStartAndEnd() {
    for (int round = 0; round < 5; round++) {
      String id = api.submit(onIris(500, QUICK));
      api.until("/experiments/" + id, experiment -> experiment.at("/progress/succeeded").asInt() > 0);
      api.delete("/experiments/" + id).expect(204);
      assertThat(jdbc.queryForObject("select count(*) from run where experiment_id = ?::uuid", Integer.class, id))
          .isZero();
    }
  }

  private void assertKeptItsBest(JsonNode run) {
    assertThat(run.get("state").asString()).isEqualTo("cancelled");
    assertThat(run.at("/result/stopReason").asString()).isEqualTo("cancelled");
    List<JsonNode> generations = api.items("/runs/" + run.get("id").asString() + "/generations?pageSize=1000");
    assertThat(generations).hasSize(run.get("generations").asInt());
    assertThat(generations.getLast().get("trainError")).isEqualTo(run.at("/result/train/error"));
    api.get("/models/" + run.at("/result/modelId").asString()).expect(200);
  }
}
