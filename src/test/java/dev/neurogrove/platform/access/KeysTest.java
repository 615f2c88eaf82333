package dev.neurogrove.platform.access;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Api;
import dev.neurogrove.support.Api.Reply;
import dev.neurogrove.support.TestDatabase;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;

@DirtiesContext
@ExtendWith(OutputCaptureExtension.class)
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT, properties = {
    "neurogrove.worker.threads=1", "neurogrove.api-keys.write=" + KeysTest.WRITE + ", " + KeysTest.NEXT_WRITE,
    "neurogrove.api-keys.read=" + KeysTest.READ, "logging.level.org.apache.coyote.http11=info"})
class KeysTest {

  static final String WRITE = "first-write-key-of-the-test";
  static final String NEXT_WRITE = "second-write-key-of-the-test";
  static final String READ = "only-read-key-of-the-test";
  private static final byte[] NO_BODY = {};

  @LocalServerPort
  private int port;
  private Api api;

  @DynamicPropertySource
  static void database(DynamicPropertyRegistry properties) {
    TestDatabase.create("keys").register(properties);
  }

  @BeforeEach
  void connect() {
    api = new Api(port);
  }

  @TestFactory
  Stream<DynamicTest> everyRouteOfTheDocumentAsksForItsKey() {
    assertThat(paths()).hasSizeGreaterThan(10);
    return paths().propertyStream().flatMap(path -> path.getValue().propertyNames().stream()
        .map(method -> DynamicTest.dynamicTest(method + " " + path.getKey(),
            () -> walk(method.toUpperCase(Locale.ROOT), path.getKey()))));
  }

  private void walk(String method, String template) {
    String path = template.replaceAll("\\{\\w+}", UUID.randomUUID().toString());
    for (String[] headers : List.of(new String[0], key("wrong"), key(WRITE + "x"), key(WRITE.substring(1)))) {
      Reply refusal = api.root().send(method, path, NO_BODY, headers).expect(401);
      assertThat(refusal.header("WWW-Authenticate")).startsWith("Bearer");
      assertThat(refusal.json().get("detail").asString()).contains("Authorization: Bearer KEY");
    }
    int allowed = api.root().send(method, path, NO_BODY, key(WRITE)).status();
    assertThat(allowed).isIn(200, 400, 404);
    boolean reading = method.equals("GET") || template.matches(".*/(predictions|evaluations)");
    api.root().send(method, path, NO_BODY, key(READ)).expect(reading ? allowed : 403);
  }

  @Test
  void noRouteIsMissingFromTheDocument(
      @Autowired @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping routes) {
    assertThat(routes.getHandlerMethods().entrySet().stream()
        .filter(route -> route.getValue().getBeanType().getName().startsWith("dev.neurogrove"))
        .flatMap(route -> route.getKey().getPatternValues().stream())).isNotEmpty().allMatch(paths()::has);
  }

  @Test
  void onlyHealthTheDescriptionAndStaticFilesAreOpen() {
    Stream.of("/actuator/health", "/actuator/health/readiness", "/actuator/health/liveness", "/v3/api-docs",
        "/v3/api-docs.yaml", "/v3/api-docs/swagger-config", "/swagger-ui/index.html")
        .forEach(path -> api.root().get(path).expect(200));
    Stream.of("/actuator", "/actuator/prometheus", "/actuator/metrics", "/error", "/anything", "/api/v1/datasets/",
        "/api;v=1/v1/datasets").forEach(path -> api.root().get(path).expect(401));
    api.send("HEAD", "/datasets", NO_BODY).expect(401);
    api.root().get("/swagger-ui/../api/v1/datasets").expect(400);
    api.root().get("/actuator/prometheus", key(READ)).expect(200);
    Stream.of("env", "heapdump", "configprops")
        .forEach(endpoint -> api.root().get("/actuator/" + endpoint, key(WRITE)).expect(404));
    assertThat(api.root().get("/actuator/health").json().has("components")).isFalse();
  }

  @Test
  void aReadKeyFollowsWhatAWriteKeySubmits() {
    String experiment = "/experiments/"
        + api.post("/experiments", onIris(2, QUICK), key(NEXT_WRITE)).expect(202).json().get("id").asString();
    api.get(experiment + "/events", "Accept", "text/event-stream").expect(401);
    assertThat(api.get(experiment + "/events", key(READ)).text()).contains("event: done");
    assertThat(api.get(experiment + "?wait=60", key(READ)).json().get("state").asString())
        .isEqualTo("succeeded");
    api.send("DELETE", experiment, NO_BODY, key(READ)).expect(403);
    api.get(experiment, "Authorization", "bearer " + READ).expect(200);
  }

  @Test
  void aKeyCountsOnlyInItsHeaderAndOnlyForItsRequest() {
    assertThat(api.get("/datasets", key(WRITE)).expect(200).header("Set-Cookie")).isNull();
    api.get("/datasets").expect(401);
    api.get("/datasets?access_token=" + WRITE).expect(401);
    api.get("/datasets", "Authorization", WRITE).expect(401);
  }

  @Test
  void withAKeyAnyHostIsServed() throws IOException {
    assertThat(RawRequest.status(port, "Host: lab.example", "Authorization: Bearer " + READ)).isEqualTo(200);
  }

  @Test
  void noKeyIsLoggedEvenFromABrokenRequest(CapturedOutput log) throws IOException {
    assertThat(RawRequest.status(port, "Host: localhost", "Authorization : Bearer " + WRITE)).isEqualTo(400);
    assertThat(api.get("/datasets", key(READ + "x")).text()).doesNotContain(READ);
    assertThat(log.getAll()).doesNotContain(WRITE, NEXT_WRITE, READ, "generated security");
  }

  private JsonNode paths() {
    return api.root().get("/v3/api-docs").expect(200).json().get("paths");
  }

  private static String[] key(String key) {
    return new String[]{"Authorization", "Bearer " + key};
  }
}
