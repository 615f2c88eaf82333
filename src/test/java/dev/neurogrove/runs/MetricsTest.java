package dev.neurogrove.runs;

import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.support.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

@ExtendWith(OutputCaptureExtension.class)
class MetricsTest extends ServiceTest {

  private static final String FAILED = "runs_ended_total{state=\"failed\"}";
  private static final String OVERFLOWING = """
      {'algorithm': 'sedeenn', 'populationSize': 5, 'generations': 1, 'hiddenLayers': [30, 30, 30], 'geneRange': 100,
       'weightFunctions': ['product'], 'nodeFunctions': ['identity']}""";

  @Test
  void theGaugesFollowTheQueue() {
    String id = api.submit(onIris(5, ENDLESS));
    try {
      awaitMetrics(Map.of("queue_depth", 3.0, "runs_running", 2.0, "runs_unfinished", 5.0));
      assertThat(scrape().get("queue_age_seconds")).isPositive();
    } finally {
      api.delete("/experiments/" + id);
    }
    awaitMetrics(Map.of("queue_depth", 0.0, "runs_running", 0.0, "queue_age_seconds", 0.0));
  }

  @Test
  void theCountersAddUpToWhatTheRunsReport() {
    awaitMetrics(Map.of("runs_unfinished", 0.0));
    Map<String, Double> before = scrape();
    List<JsonNode> runs = api.run(onIris(3, QUICK));
    String succeeded = "runs_ended_total{state=\"succeeded\"}";
    awaitMetrics(Map.of(succeeded, before.get(succeeded) + 3,
        "generations_total", before.get("generations_total") + sum(runs, "/generations"),
        "evaluations_total", before.get("evaluations_total") + sum(runs, "/result/evaluations")));
  }

  @Test
  void aFailureIsCountedAndLoggedWithItsRun(CapturedOutput log) {
    double before = scrape().get(FAILED);
    String id = api.submit(onIris(1, OVERFLOWING));
    api.await(id);
    awaitMetrics(Map.of(FAILED, before + 1));
    assertThat(log.getAll().lines())
        .anyMatch(line -> line.contains(api.runs(id).getFirst().get("id").asString()) && line.contains("overflowed"));
  }

  @Test
  void aTakeoverThatGivesUpCountsAsBoth(@Autowired JdbcTemplate jdbc) {
    Map<String, Double> before = scrape();
    String run = api.firstRun(api.submit(onIris(1, ENDLESS)));
    String id = api.until(run, each -> each.get("generations").asInt() > 0).get("id").asString();
    jdbc.update("update run set lease = gen_random_uuid(), lost_attempts = 100 where id = ?::uuid", id);
    jdbc.update("update scheduled_tasks set last_heartbeat = now() - interval '1 hour' where task_instance = ?", id);
    awaitMetrics(Map.of("takeovers_total", before.get("takeovers_total") + 1, FAILED, before.get(FAILED) + 1));
  }

  private void awaitMetrics(Map<String, Double> expected) {
    await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> assertThat(scrape()).containsAllEntriesOf(expected));
  }

  private Map<String, Double> scrape() {
    return api.root().get("/actuator/prometheus").expect(200).text().lines()
        .filter(line -> line.startsWith("neurogrove_")).map(line -> line.substring("neurogrove_".length()).split(" "))
        .collect(Collectors.toMap(sample -> sample[0], sample -> Double.valueOf(sample[1])));
  }

  private static double sum(List<JsonNode> runs, String field) {
    return runs.stream().mapToDouble(run -> run.at(field).asDouble()).sum();
  }
}
