package dev.neurogrove.soak;

import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.soak.Client.Answer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The largest legal requests, in cases that each leave nothing behind. */
final class Workload {

  private static final String IRIS_ROW =
      json("[{'sepal_length': 5.1, 'sepal_width': 3.5, 'petal_length': 1.4, 'petal_width': 0.2}]");
  private static final String TINY = "{'algorithm': 'mlp', 'hiddenLayers': [2], 'epochs': 2}";

  private final Client client;
  private final Tables tables;
  private final boolean longForm;

  Workload(Client client, Tables tables, boolean longForm) {
    this.client = client;
    this.tables = tables;
    this.longForm = longForm;
  }

  SequencedMap<String, Runnable> cases() throws IOException {
    SequencedMap<String, Runnable> cases = new LinkedHashMap<>();
    cases.put("largest network", this::largestNetwork);
    cases.put("1,000 classes", this::thousandClasses);
    cases.put("wide numbers", this::wideNumbers);
    cases.put("wide words", () -> uploadAndLook("wide words", tables.wideWords));
    cases.put("long text", () -> uploadAndLook("long text", tables.longText));
    cases.put("slow readers", this::slowReaders);
    cases.put("workbooks", () -> {
      uploadAndLook("xlsx of shared strings", tables.sharedStrings);
      client.post("xlsx with a far cell", "/datasets", tables.farCell, Duration.ZERO, 400, 413);
    });
    cases.put("hung-up waits", this::hungUpWaits);
    if (longForm) {
      Path tall = tables.tall();
      cases.put("2,000,000 rows", () -> mostRows(tall));
      cases.put("largest population", () -> client.delete(study("largest population", onIris(1, largest(10_000,
          "{'algorithm': 'sedeenn', 'hiddenLayers': [60, 60], 'generations': 1, 'populationSize': %d}"::formatted)))));
    }
    return cases;
  }

  /** Many connections, and then many neurons: scratch memory that grew for one must not add to the other's. */
  private void largestNetwork() {
    String wide = study("largest network", onIris(1, largest(2_000,
        width -> "{'algorithm': 'mlp', 'hiddenLayers': [%d, %d], 'epochs': 2}".formatted(width, width))));
    client.delete(study("many neurons",
        onIris(longForm ? 10 : 2, "{'algorithm': 'mlp', 'hiddenLayers': [10000, 1], 'epochs': 2}")));
    String model = firstModel(wide);
    atOnce(8, () -> client.post("one row on the largest model", model + "/predictions", IRIS_ROW));
    for (String export : List.of("", "/model.onnx", "/diagram.svg")) {
      client.get("exports of the largest model", model + export, 413);
    }
    client.delete(wide);
  }

  private void thousandClasses() {
    String dataset = upload("1,000 classes", tables.thousandClasses).id();
    String experiment = study("1,000 classes", spec(problem(dataset, 2), 1, longForm ? 24 : 6));
    for (String page : List.of("/runs", "/summary", "/curves", "/runs.csv", "/generations.csv")) {
      client.get("pages of 1,000 classes", experiment + page);
    }
    client.delete(experiment);
    client.delete("/datasets/" + dataset);
  }

  private void wideNumbers() {
    String dataset = upload("wide numbers", tables.wideNumbers).id();
    atOnce(2, () -> client.get("preview", "/datasets/" + dataset + "/rows?pageSize=1000"));
    // Resolving takes each problem a look at every cell, so one stands for all.
    ObjectNode resolved = (ObjectNode) client
        .post("wide problem", "/experiments?validateOnly=true", spec(problem(dataset, 1999), 1, 1)).json()
        .required("spec").required("problems").get(0);
    String eighty = spec(resolved.without("name").toString(), 80, 1);
    client.post("80 resolved wide problems", "/experiments?validateOnly=true", eighty);
    if (longForm) {
      String wide = "/experiments/" + client.post("80 resolved wide problems", "/experiments", eighty).id();
      atOnce(20, () -> client.get("their experiment", wide));
      client.delete(wide);
      String experiment = study("run on wide numbers", spec(problem(dataset, 1999), 1, 1));
      String run = "/runs/" + client.get("runs", experiment + "/runs").json().at("/items/0/id").asString();
      atOnce(2, () -> client.get("examples", run + "/examples?limit=10000"));
      client.post("wide prediction", firstModel(experiment) + "/predictions", tables.wideNumbers, Duration.ZERO);
      client.delete(experiment);
    }
    client.delete("/datasets/" + dataset);
  }

  private void mostRows(Path table) {
    String dataset = upload("2,000,000 rows", table).id();
    String spec = spec(problem(dataset, 2), 1, 1);
    atOnce(2, () -> client.post("planning 2,000,000 rows", "/experiments?validateOnly=true", spec));
    String experiment = study("run on 2,000,000 rows", spec);
    String run = "/runs/" + client.get("runs", experiment + "/runs").json().at("/items/0/id").asString();
    atOnce(2, () -> client.get("their split", run + "/rows"));
    client.delete(experiment);
    client.delete("/datasets/" + dataset);
  }

  /** A small node may refuse these for good, with the reason. */
  private void uploadAndLook(String kind, Path table) {
    Answer stored = client.post(kind, "/datasets?header=true", table, Duration.ZERO, 413);
    if (stored.ok()) {
      atOnce(2, () -> client.get("preview", "/datasets/" + stored.id() + "/rows?pageSize=1000"));
      client.get("list of data sets", "/datasets?pageSize=1000");
      client.delete("/datasets/" + stored.id());
    }
  }

  private void slowReaders() {
    String dataset = upload("20 classes", tables.twentyClasses).id();
    String experiment = study("20 classes", spec(problem(dataset, 2), 1, 1));
    String predictions = firstModel(experiment) + "/predictions";
    atOnce(2, () -> client.post("1,000,000 rows, read slowly", predictions, tables.millionRows,
        Duration.ofSeconds(longForm ? 15 : 2)));
    client.delete(experiment);
    client.delete("/datasets/" + dataset);
  }

  private void hungUpWaits() {
    String experiment = "/experiments/" + client.post("submission", "/experiments", onIris(1, ENDLESS)).id();
    try {
      List<Socket> waits = new ArrayList<>();
      while (waits.size() < 545) {
        waits.add(new Socket(InetAddress.getLoopbackAddress(), client.api.port()));
        waits.getLast().getOutputStream()
            .write(("GET /api/v1" + experiment + "?wait=86400 HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(US_ASCII));
      }
      for (Socket wait : waits) {
        wait.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    client.get("a wait after 545 hung up", experiment + "?wait=0.5");
    client.delete(experiment);
  }

  /** Runs an experiment to its end, and gives its path. */
  String study(String kind, String spec) {
    Answer accepted = client.post(kind, "/experiments", spec);
    assertThat(accepted.ok()).as(accepted::text).isTrue();
    String path = "/experiments/" + accepted.id();
    JsonNode experiment;
    do {
      experiment = client.get("wait", path + "?wait=60").json();
    } while (!experiment.required("done").asBoolean());
    assertThat(experiment.get("state").asString()).as(() -> client.get("runs", path + "/runs?state=failed").text())
        .isEqualTo("succeeded");
    return path;
  }

  /** The arm of the greatest size that the node accepts, up to a limit. */
  private String largest(int limit, IntFunction<String> arm) {
    int fits = 1;
    for (int tooLarge = limit + 1; fits + 1 < tooLarge;) {
      int size = (fits + tooLarge) / 2;
      if (client.post("validation", "/experiments?validateOnly=true", onIris(1, arm.apply(size)), 400).ok()) {
        fits = size;
      } else {
        tooLarge = size;
      }
    }
    System.out.println("The largest accepted: " + arm.apply(fits));
    return arm.apply(fits);
  }

  private Answer upload(String kind, Path table) {
    Answer stored = client.post(kind, "/datasets", table, Duration.ZERO);
    assertThat(stored.ok()).as(stored::text).isTrue();
    return stored;
  }

  private String firstModel(String experiment) {
    return "/models/" + client.get("runs", experiment + "/runs").json().at("/items/0/result/modelId").asString();
  }

  private static String problem(String dataset, int target) {
    return "{'dataset': '%s', 'targets': ['%s']}".formatted(dataset, Tables.columnName(target));
  }

  private static String spec(String problem, int copies, int repetitions) {
    return json("{'problems': %s, 'arms': [%s], 'repetitions': %d, 'seed': 1}"
        .formatted(Collections.nCopies(copies, problem), TINY, repetitions));
  }

  static void atOnce(int clients, Runnable request) {
    Stream.generate(() -> CompletableFuture.runAsync(request, Thread::startVirtualThread)).limit(clients).toList()
        .forEach(CompletableFuture::join);
  }
}
