package dev.neurogrove.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.support.Api;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Sends requests of any size, keeps a tally of their answers, and tries again when it is told to. */
final class Client {

  private static final HttpClient HTTP = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final int KEPT_BYTES = 20 << 20;

  /** By the kind of request, how often each status came. */
  final Map<String, Map<Integer, Integer>> tally = new ConcurrentSkipListMap<>();
  final Queue<String> faults = new ConcurrentLinkedQueue<>();
  final Api api;

  Client(Api api) {
    this.api = api;
  }

  record Answer(int status, byte[] start) {

    boolean ok() {
      return status < 300;
    }

    String text() {
      return new String(start, UTF_8);
    }

    JsonNode json() {
      return JsonMapper.shared().readTree(start);
    }

    String id() {
      return json().required("id").asString();
    }
  }

  Answer get(String kind, String path, Integer... alsoRight) {
    return send(kind, "GET", path, BodyPublishers.noBody(), Duration.ZERO, alsoRight);
  }

  Answer post(String kind, String path, String json, Integer... alsoRight) {
    return send(kind, "POST", path, BodyPublishers.ofString(json), Duration.ZERO, alsoRight);
  }

  Answer post(String kind, String path, Path file, Duration dawdle, Integer... alsoRight) {
    try {
      return send(kind, "POST", path, BodyPublishers.ofFile(file), dawdle, alsoRight);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void delete(String path) {
    send("delete", "DELETE", path, BodyPublishers.noBody(), Duration.ZERO);
  }

  /** A client that dawdles reads a little, waits that long, and hangs up. */
  private Answer send(String kind, String method, String path, BodyPublisher body, Duration dawdle,
      Integer... alsoRight) {
    HttpRequest request =
        HttpRequest.newBuilder(api.uri(path)).timeout(Duration.ofMinutes(10)).method(method, body).build();
    for (int tries = 1;; tries++) {
      Answer answer = exchange(request, dawdle);
      tally.computeIfAbsent(kind, _ -> new ConcurrentSkipListMap<>()).merge(answer.status(), 1, Integer::sum);
      if (!Set.of(429, 503).contains(answer.status()) || tries == 20) {
        if (!answer.ok() && !Set.of(alsoRight).contains(answer.status())) {
          faults.add(kind + ", " + path + ": " + answer.status() + " " + answer.text());
        }
        return answer;
      }
      LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
    }
  }

  private static Answer exchange(HttpRequest request, Duration dawdle) {
    try {
      HttpResponse<InputStream> response = HTTP.send(request, BodyHandlers.ofInputStream());
      try (InputStream answer = response.body()) {
        byte[] start = answer.readNBytes(dawdle.isZero() ? KEPT_BYTES : 10_000);
        if (dawdle.isZero() || response.statusCode() != 200) {
          answer.transferTo(OutputStream.nullOutputStream());
        } else {
          Thread.sleep(dawdle);
        }
        return new Answer(response.statusCode(), start);
      }
    } catch (IOException | InterruptedException e) {
      return new Answer(999, e.toString().getBytes(UTF_8));
    }
  }
}
