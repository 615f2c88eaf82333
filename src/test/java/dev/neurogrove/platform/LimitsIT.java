package dev.neurogrove.platform;

import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.faults.Node;
import dev.neurogrove.support.Api;
import dev.neurogrove.support.Api.Reply;
import dev.neurogrove.support.TestDatabase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each stated limit refuses in words, on a node whose heap could not hold what it is sent. */
@Timeout(120)
class LimitsIT {

  private static Node node;
  private static Api api;

  @BeforeAll
  static void start() throws IOException {
    TestDatabase database = TestDatabase.create("limits");
    // Unlike the other variables of its kind, this one overrules the command line.
    node = new Node("limits", Map.of("_JAVA_OPTIONS", "-Xmx256m -XX:+ExitOnOutOfMemoryError"),
        "--spring.datasource.url=" + database.url(), "--spring.datasource.username=" + database.username(),
        "--spring.datasource.password=" + database.password(), "--neurogrove.worker.threads=1");
    api = node.ready().api;
  }

  @AfterAll
  static void stop() {
    node.close();
  }

  @Test
  void submissions() {
    assertRefused(api.post("/experiments", " ".repeat(30 << 20)), 413, "16 MB");
    assertRefused(api.post("/experiments", json("{'arms': [{'x': ") + "[".repeat(500_000)), 400, "nested too deeply");
    assertRefused(api.post("/experiments", json("{'problems': " + list("{}", 600_000) + "}")), 400, "/problems");
    String wrongInEveryLayer = "{'algorithm': 'mlp', 'hiddenLayers': " + list("0", 4_000) + "}";
    Reply refusal = api.post("/experiments", onIris(1, Collections.nCopies(240, wrongInEveryLayer)
        .toArray(String[]::new)));
    assertThat(refusal.expect(400).badFields()).hasSize(100);
    assertRefused(api.get("/experiments?pageSize=1001"), 400, "1000");
  }

  @Test
  void predictions() {
    String path = "/models/" + api.run(onIris(1, QUICK)).getFirst().at("/result/modelId").asString() + "/predictions";
    String header = "sepal_length,sepal_width,petal_length,petal_width\n";
    assertRefused(api.post(path, header + "1,2,3,4\n".repeat(1_000_001)), 413, "000 rows");
    assertRefused(api.post(path, json("{'rows': [{'a': '") + "x".repeat(100 << 20)), 400, "too long");
    String row = "{'sepal_length': 1, 'sepal_width': 2, 'petal_length': 3, 'petal_width': 4, '%02000d': 5}";
    assertRefused(api.post(path, json(IntStream.range(0, 1_000).mapToObj(row::formatted).toList().toString())), 413,
        "column names");
  }

  @Test
  void openStreams() throws IOException {
    String experiment = "/experiments/" + api.submit(onIris(1, ENDLESS));
    List<Socket> streams = new ArrayList<>();
    try {
      String status;
      do {
        Socket stream = new Socket(InetAddress.getLoopbackAddress(), api.port());
        streams.add(stream);
        stream.getOutputStream()
            .write(("GET /api/v1" + experiment + "/events HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(US_ASCII));
        status = new String(stream.getInputStream().readNBytes(12), US_ASCII);
      } while (status.endsWith("200"));
      assertThat(status).endsWith("429");
      assertThat(streams).hasSizeGreaterThan(200);
      assertRefused(api.get(experiment + "?wait=5"), 429, "waiting");
      api.get(experiment).expect(200);
    } finally {
      api.delete(experiment);
      for (Socket stream : streams) {
        stream.close();
      }
    }
  }

  private static void assertRefused(Reply reply, int status, String words) {
    assertThat(reply.expect(status).json().get("detail").asString()).contains(words);
  }

  private static String list(String item, int count) {
    return "[" + String.join(",", Collections.nCopies(count, item)) + "]";
  }
}
