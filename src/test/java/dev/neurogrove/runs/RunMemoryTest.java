package dev.neurogrove.runs;

import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.support.ServiceTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** Runs, waits and requests share the node's memory. The shared service has two threads and 512 MB for runs. */
class RunMemoryTest extends ServiceTest {

  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @Autowired
  JdbcTemplate jdbc;
  @Autowired
  MemoryBudget budget;

  @Test
  void anIdleNodeLeavesARunThatItCannotHoldAndSaysSo() {
    String id = api.submit(onIris(1, ENDLESS, ENDLESS, QUICK, QUICK));
    List<String> runs = api.runs(id).stream().map(run -> run.get("id").asString()).toList();
    setMemory(runs.get(2), 600);
    api.post("/runs/" + runs.get(0) + "/cancel", "").expect(200);

    JsonNode left = api.until("/runs/" + runs.get(2), run -> run.has("notice"));
    assertThat(left.get("notice").asString()).contains("more memory", "600 MB", "512 MB");
    assertThat(left.get("attempts").asInt()).isZero();
    api.until("/runs/" + runs.get(3), run -> run.has("result"));

    setMemory(runs.get(2), 1);
    assertThat(api.until("/runs/" + runs.get(2), run -> run.has("result")).has("notice")).isFalse();
  }

  @Test
  void aLargeRunStepsAsideForARequestAndEndsAsACalmOneDoes() {
    String run = api.firstRun(api.submit(onIris(1, ENDLESS.replace("100, 100", "30, 30"))));
    String id = api.until(run, each -> each.get("generations").asInt() > 0).get("id").asString();
    // Its worker lets go, and the next attempt has the larger estimate.
    jdbc.update("update run set state = 'queued', lease = null, memory_bytes = ? where id = ?::uuid", 500 << 20, id);
    await().atMost(PATIENCE).until(() -> budget.inUse() >= 500 << 20);

    try (Reservation _ = budget.reserve(budget.largest(), "A request")) {
      assertThat(api.get(run).json().get("attempts").asInt()).isGreaterThanOrEqualTo(2);
    }
    int stored = api.get(run).json().get("generations").asInt();
    api.until(run, each -> each.get("generations").asInt() > stored);
    JsonNode result = api.post(run + "/cancel", "").expect(200).json().get("result");
    String calm = ENDLESS.replace("100, 100", "30, 30")
        .replace("}", ", 'stop': {'evaluations': " + result.get("evaluations") + "}}");
    assertThat(api.run(onIris(1, calm)).getFirst().at("/result/fingerprint")).isEqualTo(result.get("fingerprint"));
  }

  @Test
  void clientsThatHangUpFreeTheirPlaces() throws IOException {
    String experiment = "/experiments/" + api.submit(onIris(1, ENDLESS));
    api.until(experiment, each -> each.at("/progress/fraction").asDouble() > 0);
    long before = budget.inUse();
    List<Socket> clients = new ArrayList<>();
    for (int count = 0; count < 100; count++) {
      clients.add(new Socket(InetAddress.getLoopbackAddress(), port));
      clients.getLast().getOutputStream().write(
          ("GET /api/v1" + experiment + "?wait=86400 HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(US_ASCII));
    }
    await().atMost(PATIENCE).until(() -> budget.inUse() >= before + 100 * 100_000);
    assertThat(clients.getFirst().getInputStream().available()).isZero();
    long waiting = budget.inUse();
    for (Socket client : clients) {
      client.close();
    }
    await().atMost(PATIENCE).until(() -> budget.inUse() <= waiting - 100 * 100_000);
  }

  private void setMemory(String runId, long megabytes) {
    jdbc.update("update run set memory_bytes = ? where id = ?::uuid", megabytes << 20, runId);
  }
}
