package dev.neurogrove.runs;

import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.OVERFLOWING;
import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** Stages the rarer faults by changing a run's row. FaultIT causes the others for real. */
class RecoveryTest extends ServiceTest {

  @Autowired
  JdbcTemplate jdbc;

  @Test
  void aRunStartsOverFromACheckpointOfAnotherEngineAndSaysSo() {
    String id = api.submit(onIris(1, ENDLESS));
    String run = silenceWorker(id);
    jdbc.update("update checkpoint set engine_version = 0 where run_id = ?::uuid", runId(run));
    missHeartbeats(run);
    JsonNode restarted = api.until(run, each -> each.has("notice") && each.get("generations").asInt() > 0);
    assertThat(restarted.get("notice").asString()).contains("started over", "engine version 0");
    assertThat(restarted.get("attempts").asInt()).isEqualTo(2);

    JsonNode result = api.post(run + "/cancel", "").expect(200).json().get("result");
    String calm = ENDLESS.replace("}", ", 'stop': {'evaluations': " + result.get("evaluations") + "}}");
    assertThat(api.run(onIris(1, calm)).getFirst().at("/result/fingerprint")).isEqualTo(result.get("fingerprint"));
  }

  @Test
  void aRunIsGivenUpAtItsFifthLostAttemptUnlessItMadeACheckpoint() {
    String id = api.submit(onIris(1, ENDLESS));
    String run = silenceWorker(id);
    jdbc.update("update run set lost_attempts = 3 where id = ?::uuid", runId(run));
    int stored = api.get(run).json().get("generations").asInt();
    missHeartbeats(run);
    api.until(run, each -> each.get("generations").asInt() > stored);
    assertThat(jdbc.queryForObject("select lost_attempts from run where id = ?::uuid", Integer.class, runId(run)))
        .isZero();

    silenceWorker(id);
    jdbc.update("update run set lost_attempts = 4 where id = ?::uuid", runId(run));
    missHeartbeats(run);
    assertThat(api.await(id).get("state").asString()).isEqualTo("failed");
    assertThat(api.get(run).json().get("failure").asString()).contains("5 attempts");
  }

  @Test
  void aFencedAttemptWritesNothingAndItsRunCanBeCancelledWithoutAWorker() {
    String run = silenceWorker(api.submit(onIris(1, ENDLESS)));
    int stored = api.get(run).json().get("generations").asInt();
    JsonNode cancelled = api.post(run + "/cancel", "").expect(200).json();
    assertThat(cancelled.get("state").asString()).isEqualTo("cancelled");
    assertThat(cancelled.has("result")).isTrue();
    assertThat(api.items(run + "/generations?pageSize=1000")).hasSize(stored);
  }

  @Test
  void anErrorOfTheRunsOwnFailsItOnceAndLeavesItsSiblings() {
    String id = api.submit(onIris(1, OVERFLOWING, QUICK));
    assertThat(api.await(id).get("state").asString()).isEqualTo("failed");
    List<JsonNode> runs = api.runs(id);
    assertThat(runs).extracting(run -> run.get("state").asString()).containsExactly("failed", "succeeded");
    assertThat(runs.getFirst().get("failure").asString()).contains("overflowed");
    assertThat(runs.getFirst().get("attempts").asInt()).isEqualTo(1);
  }

  /** Once the first run has a checkpoint, gives its lease to a worker that does not exist. */
  private String silenceWorker(String experimentId) {
    String run = api.firstRun(experimentId);
    api.until(run, each -> each.get("generations").asInt() > 0);
    jdbc.update("update run set lease = gen_random_uuid() where id = ?::uuid", runId(run));
    return run;
  }

  private void missHeartbeats(String run) {
    jdbc.update("update scheduled_tasks set last_heartbeat = now() - interval '1 hour' where task_instance = ?",
        runId(run));
  }

  private static String runId(String path) {
    return path.substring("/runs/".length());
  }
}
