package dev.neurogrove.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Api.Reply;
import dev.neurogrove.support.ServiceTest;
import org.junit.jupiter.api.Test;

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

  @Test
  void servesSwaggerUi() {
    assertThat(api.root().get("/swagger-ui.html").expect(302).header("Location")).endsWith("/swagger-ui/index.html");
    assertThat(api.root().get("/swagger-ui/index.html").expect(200).text()).contains("swagger-ui");
    assertThat(api.root().get("/v3/api-docs").expect(200).json().has("openapi")).isTrue();
  }
}
