package dev.neurogrove.platform.access;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Api.Reply;
import dev.neurogrove.support.ServiceTest;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeylessTest extends ServiceTest {

  @ParameterizedTest
  @CsvSource({"localhost, 200", "LOCALHOST:9000, 200", "127.0.0.1:8080, 200", "[::1]:8080, 200", "page.example, 403",
      "localhost.page.example, 403", "127.0.0.1.page.example:8080, 403", "192.0.2.1, 403"})
  void answersOnlyUnderALoopbackName(String host, int status) throws IOException {
    assertThat(RawRequest.status(port, "Host: " + host, "X-Forwarded-Host: localhost")).isEqualTo(status);
  }

  @ParameterizedTest
  @ValueSource(strings = {"https://page.example", "null", "http://localhost:1", "http://page.example:PORT", "no uri"})
  void refusesAnotherPage(String origin) {
    String[] header = {"Origin", origin.replace("PORT", String.valueOf(port))};
    Reply refusal = api.post("/experiments", onIris(1, QUICK), header).expect(403);
    assertThat(refusal.json().get("detail").asString()).contains("neurogrove.api-keys.write");
    assertThat(refusal.header("Access-Control-Allow-Origin")).isNull();
    api.get("/datasets", header).expect(403);
  }

  @Test
  void servesItsOwnPagesAndLinksToThem() {
    api.post("/experiments?validateOnly=true", onIris(1, QUICK), "Origin", "http://127.0.0.1:" + port).expect(200);
    api.get("/datasets", "Sec-Fetch-Site", "same-origin", "Authorization", "Bearer left-over").expect(200);
    api.get("/datasets", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document").expect(200);
    api.get("/datasets", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "image").expect(403);
  }

  @Test
  void browsersMayRunNothingInAnAnswerAndNoInlineScriptInAPage() {
    Reply answer = api.get("/datasets/iris/file").expect(200);
    assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
    assertThat(answer.header("Content-Security-Policy")).contains("default-src 'none'").doesNotContain("script-src");
    assertThat(api.root().get("/").header("Content-Security-Policy")).contains("script-src 'self';")
        .doesNotContain("unsafe");
    assertThat(api.root().get("/swagger-ui/index.html").header("Content-Security-Policy"))
        .contains("script-src 'self';", "frame-ancestors 'none'");
  }
}
