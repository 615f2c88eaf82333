package dev.neurogrove.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a node as curl would. Paths lie under /api/v1, and headers are given as name, value, name, value. */
public record Api(int port, String prefix) {

  private static final HttpClient CLIENT = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public Api(int port) {
    this(port, "/api/v1");
  }

  /** For paths outside the API, such as /actuator/health. */
  public Api root() {
    return new Api(port, "");
  }

  public Reply get(String path, String... headers) {
    return send("GET", path, new byte[0], headers);
  }

  public Reply post(String path, String body, String... headers) {
    return post(path, body.getBytes(UTF_8), headers);
  }

  /** The content type is curl's default unless a header says otherwise. */
  public Reply post(String path, byte[] body, String... headers) {
    return send("POST", path, body, headers);
  }

  public Reply delete(String path) {
    return send("DELETE", path, new byte[0]);
  }

  /** The items of every page of a list. */
  public List<JsonNode> items(String path) {
    List<JsonNode> items = new ArrayList<>();
    String token = "";
    do {
      String next = token.isEmpty() ? "" : (path.contains("?") ? "&" : "?") + "pageToken=" + token;
      JsonNode page = get(path + next).expect(200).json();
      page.get("items").forEach(items::add);
      token = page.path("nextPageToken").asString("");
    } while (!token.isEmpty());
    return items;
  }

  /** Submits an experiment and gives its id. */
  public String submit(String spec) {
    return post("/experiments", spec).expect(202).json().get("id").asString();
  }

  /** The experiment, once it is done. */
  public JsonNode await(String experimentId) {
    JsonNode experiment = get("/experiments/" + experimentId + "?wait=170").expect(200).json();
    assertThat(experiment.get("done").asBoolean()).as("done: %s", experiment).isTrue();
    return experiment;
  }

  public List<JsonNode> runs(String experimentId) {
    return items("/experiments/" + experimentId + "/runs?pageSize=1000");
  }

  /** Submits an experiment, waits for it to succeed, and gives its runs. */
  public List<JsonNode> run(String spec) {
    String id = submit(spec);
    String state = await(id).get("state").asString();
    List<JsonNode> runs = runs(id);
    assertThat(state).as("%s", runs).isEqualTo("succeeded");
    return runs;
  }

  /** Polls a path until its answer meets the condition. */
  public JsonNode until(String path, Predicate<JsonNode> condition) {
    return Awaitility.await(path).atMost(Duration.ofMinutes(2)).pollInterval(Duration.ofMillis(50))
        .until(() -> get(path).expect(200).json(), condition);
  }

  /** The path of an experiment's first run. */
  public String firstRun(String experimentId) {
    return "/runs/" + get("/experiments/" + experimentId + "/runs?pageSize=1").json().at("/items/0/id").asString();
  }

  public Reply send(String method, String path, byte[] body, String... headers) {
    HttpRequest.Builder request = HttpRequest.newBuilder(uri(path)).timeout(Duration.ofMinutes(3))
        .method(method, BodyPublishers.ofByteArray(body));
    if (body.length > 0) {
      request.header("Content-Type", "application/x-www-form-urlencoded");
    }
    for (int index = 0; index < headers.length; index += 2) {
      request.setHeader(headers[index], headers[index + 1]);
    }
    try {
      HttpResponse<byte[]> response = CLIENT.send(request.build(), BodyHandlers.ofByteArray());
      return new Reply(response.statusCode(), response.headers(), response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  public URI uri(String path) {
    return URI.create("http://127.0.0.1:" + port + prefix + path);
  }

  public record Reply(int status, HttpHeaders headers, byte[] bytes) {

    public Reply expect(int expected) {
      assertThat(status).as(this::text).isEqualTo(expected);
      return this;
    }

    public String text() {
      return new String(bytes, UTF_8);
    }

    public JsonNode json() {
      return JsonMapper.shared().readTree(bytes);
    }

    public String header(String name) {
      return headers.firstValue(name).orElse(null);
    }

    /** The fields that a refusal names. */
    public List<String> badFields() {
      return json().path("errors").valueStream().map(error -> error.get("field").asString()).toList();
    }
  }
}
