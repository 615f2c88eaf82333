package dev.neurogrove.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Api.Reply;
import dev.neurogrove.support.ServiceTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServiceBasicsTest extends ServiceTest {

  @Test
  void isHealthy() {
    assertThat(api.root().get("/actuator/health").expect(200).json().get("status").asString()).isEqualTo("UP");
  }

  @Test
  void answersAnUnknownPathWithProblemDetails() {
    Reply reply = api.get("/nothing").expect(404);
    assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
    assertThat(reply.json().get("status").asInt()).isEqualTo(404);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/api/v1/datasets?name=a|b", "/api/v1/datasets/my table", "/api/v1/%zz"})
  void answersAMalformedAddressWithProblemDetails(String address) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.getOutputStream()
          .write(("GET " + address + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").getBytes(UTF_8));

      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8)).startsWith("HTTP/1.1 400")
          .contains("application/problem+json", "\"status\":400", "percent-encode").doesNotContain("<html");
    }
  }

  @Test
  void refusesAnUnknownParameterAndNamesTheKnownOnes() {
    Reply misspelt = api.get("/datasets/iris/rows?pagesize=5&from=1").expect(400);
    assertThat(misspelt.badFields()).containsExactly("pagesize");
    assertThat(misspelt.text()).contains("pageSize, pageToken, from");
    assertThat(api.delete("/datasets/iris?dryRun=true").expect(400).text()).contains("takes none");
    api.get("/datasets/iris/rows?pageSize=5&from=1").expect(200);
  }

  @Test
  void servesSwaggerUi() {
    assertThat(api.root().get("/swagger-ui.html").expect(302).header("Location")).endsWith("/swagger-ui/index.html");
    assertThat(api.root().get("/swagger-ui/index.html").expect(200).text()).contains("swagger-ui");
    assertThat(api.root().get("/v3/api-docs").expect(200).json().has("openapi")).isTrue();
  }
}
