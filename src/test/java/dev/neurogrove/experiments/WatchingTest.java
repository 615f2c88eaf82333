package dev.neurogrove.experiments;

import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

@Timeout(120)
class WatchingTest extends ServiceTest {

  @Test
  void waitsNoLongerThanAskedAndEstimatesTheRest() {
    String id = api.submit(onIris(3, ENDLESS));
    assertThat(api.get("/experiments/" + id + "?wait=0.3").expect(200).json().get("done").asBoolean()).isFalse();
    JsonNode progress =
        api.until("/experiments/" + id, experiment -> experiment.at("/progress/fraction").asDouble() > 0)
            .get("progress");
    assertThat(progress.get("running").asInt()).isEqualTo(2);
    assertThat(progress.get("queued").asInt()).isEqualTo(1);
    assertThat(progress.get("secondsLeft").asDouble()).isGreaterThan(10);
    assertThat(api.get("/experiments/" + id + "?wait=-1").expect(400).badFields()).containsExactly("wait");
    api.delete("/experiments/" + id).expect(204);
  }

  @Test
  void streamsProgressUntilAFinalEvent() throws Exception {
    String id = api.submit(onIris(1, ENDLESS));
    Iterator<String> lines = events(id);
    for (int event = 0; event < 2; event++) {
      assertThat(lines.next()).isEqualTo("event: progress");
      assertThat(lines.next()).startsWith("data: {").contains("\"done\":false", "\"fraction\"");
      assertThat(lines.next()).isEmpty();
    }
    api.post("/experiments/" + id + "/cancel", "").expect(200);
    List<String> rest = rest(lines);
    assertThat(rest.get(rest.size() - 3)).isEqualTo("event: done");
    assertThat(rest.get(rest.size() - 2)).contains("\"state\":\"cancelled\"");
    assertThat(rest(events(id))).hasSize(3).startsWith("event: done");
  }

  @Test
  void sendsHeartbeatsThroughALongGenerationAndSaysWhenTheExperimentIsDeleted() throws Exception {
    String id = api.submit(onIris(1, ENDLESS.replace("'epochsPerGeneration': 10", "'epochsPerGeneration': 1000000")));
    Iterator<String> lines = events(id);
    while (!lines.next().equals(": heartbeat")) {
      assertThat(lines.hasNext()).isTrue();
    }
    api.delete("/experiments/" + id).expect(204);
    assertThat(rest(lines)).contains("event: deleted");
  }

  private Iterator<String> events(String id) throws Exception {
    var response = HttpClient.newHttpClient()
        .send(HttpRequest.newBuilder(api.uri("/experiments/" + id + "/events")).build(), BodyHandlers.ofLines());
    assertThat(response.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/event-stream");
    return response.body().iterator();
  }

  private static List<String> rest(Iterator<String> lines) {
    List<String> rest = new ArrayList<>();
    lines.forEachRemaining(rest::add);
    return rest;
  }
}
