package dev.neurogrove.runs.external;
import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Api;
import dev.neurogrove.support.ServiceTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

@Timeout(180)
class AskAndTellTest extends ServiceTest {
  private static final String ALL = "max=1000&wait=60";
  private static final String SMALL = "'inputs': 2, 'outputs': 1";

  @Autowired
  JdbcTemplate jdbc;

  private TestClient submit(String task, String arm, int repetitions) {
    return new TestClient(api, api.submit(spec(task, arm, repetitions)));
  }

  private static String spec(String task, String arm, int repetitions) {
    return json("{'problems': [{'external': {%s}}], 'arms': [%s], 'repetitions': %d, 'seed': 1}".formatted(task, arm,
        repetitions));
  }

  private static double noise(JsonNode item) {
    return new Random(31L * item.get("seed").asInt() + item.get("network").toString().hashCode()).nextGaussian();
  }

  private static List<String> fingerprints(List<JsonNode> runs) {
    assertThat(runs).allMatch(run -> run.get("state").asString().equals("succeeded"));
    return runs.stream().map(run -> run.at("/result/fingerprint").asString()).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sedeenn", "codeenn", "neat", "cmaes", "memetic"})
  void theResultIsTheFittestNetworkThatWasTold(String algorithm) {
    List<JsonNode> seen = new ArrayList<>();
    TestClient client = submit(SMALL, "{'algorithm': '%s', 'stop': {'evaluations': 400}}".formatted(algorithm), 1);
    JsonNode result = client.serve(ALL, item -> {
      seen.add(item);
      return TestClient.bias(item);
    }).getFirst().get("result");

    double highest = seen.stream().mapToDouble(TestClient::bias).max().orElseThrow();
    assertThat(result.at("/train/fitness").asDouble()).isEqualTo(highest);
    assertThat(result.get("evaluations").asInt()).isEqualTo(seen.size());
    JsonNode model = api.get("/models/" + result.get("modelId").asString()).expect(200).json();
    assertThat(TestClient.bias(model)).isEqualTo(highest);
    assertThat(seen).anyMatch(item -> item.get("network").equals(model.get("network")));
    assertThat(api.get(client.path() + "/summary").json().at("/groups/0/trainFitness/mean").asDouble())
        .isEqualTo(highest);
  }

  @Test
  void theSameAnswersGiveTheSameFingerprintsHoweverTheyCome() {
    String arms = QUICK + ", {'algorithm': 'codeenn', 'populationSize': 100, 'generations': 1, 'hiddenLayers': [2]}";
    Function<JsonNode, Object> fitness = item -> noise(item) > 1.5 ? null : TestClient.bias(item) + noise(item) / 10;
    List<String> calm = fingerprints(submit(SMALL, arms, 2).serve(ALL, fitness));

    TestClient client = submit(SMALL, arms, 2);
    try (ExecutorService clients = Executors.newVirtualThreadPerTaskExecutor()) {
      List.of(1, 2, 3).stream().map(seed -> CompletableFuture.runAsync(() -> {
        Random random = new Random(seed);
        for (boolean done = false; !done;) {
          JsonNode asked = client.askFor("wait=0.05&timeout=0.05&max=" + (1 + random.nextInt(150)));
          done = asked.get("done").asBoolean();
          List<JsonNode> kept =
              asked.get("items").valueStream().filter(_ -> random.nextInt(10) > 0).toList().reversed();
          client.tell(kept, fitness).expect(200);
          assertThat(client.tell(kept, _ -> 1e9).expect(200).json().get("accepted").asInt()).isZero();
        }
      }, clients)).toList().forEach(CompletableFuture::join);
    }

    assertThat(fingerprints(api.runs(client.id()))).isEqualTo(calm).doesNotHaveDuplicates();
    assertThat(jdbc.queryForObject("select count(*) from batch where experiment_id = ?::uuid", Long.class, client.id()))
        .isZero();
  }

  @Test
  void waitingRunsHoldNoThreadAndSaySo() {
    TestClient client = submit(SMALL, QUICK, 5);
    JsonNode experiment = api.until(client.path(), answer -> answer.at("/progress/waiting").asInt() == 5);

    assertThat(experiment.get("state").asString()).isEqualTo("running");
    assertThat(experiment.at("/progress/running").asInt()).isEqualTo(5);
    assertThat(api.items(client.path() + "/runs?state=running&pageSize=2")).hasSize(5)
        .allMatch(run -> run.get("state").asString().equals("running") && run.get("waiting").asBoolean());
    assertThat(api.run(onIris(2, QUICK))).as("runs on the service's two threads").hasSize(2);
  }

  @Test
  void whatIsNotAnsweredInTimeIsHandedOutAgain() {
    TestClient client = submit(SMALL, QUICK, 1);
    List<JsonNode> kept = client.ask("max=4&wait=60");
    List<JsonNode> dropped = client.ask("max=100&timeout=0.2");

    assertThat(client.ask(ALL)).hasSize(6).isEqualTo(dropped).doesNotContainAnyElementsOf(kept);
    assertThat(client.ask("wait=0")).isEmpty();
    assertThat(client.tell(dropped, _ -> 1).json().get("accepted").asInt()).isEqualTo(6);
  }

  @Test
  void badItemsAreRefusedAndTheOthersKept() {
    TestClient client = submit(SMALL, QUICK, 1);
    List<JsonNode> items = client.ask(ALL);
    Api.Reply refusal = api.post(client.path() + "/tell", json("""
        {'items': [{'id': %s, 'fitness': NaN}, {'id': %s, 'fitness': '1'}, {'id': %s}, {'id': %s, 'fitness': 1e999},
          {'id': 'x', 'fitness': 1}, 7, {'id': %s, 'fitness': 2}, {'id': %s, 'fitness': null}]}""")
        .formatted(items.stream().map(item -> item.get("id")).toArray())).expect(400);

    assertThat(refusal.badFields()).containsExactly("items[0].fitness", "items[1].fitness", "items[2].fitness",
        "items[3].fitness", "items[4].id", "items[5].id");
    assertThat(submit(SMALL, QUICK, 1).tell(items, _ -> 9).json().get("accepted").asInt()).as("elsewhere").isZero();
    assertThat(client.tell(items, _ -> -1).expect(200).text()).isEqualTo(json("{'accepted':8,'ignored':2}"));
    JsonNode first = api.until(api.firstRun(client.id()) + "/generations", page -> !page.get("items").isEmpty());
    assertThat(first.at("/items/0/trainFitness").asDouble()).isEqualTo(2);
    assertThat(first.at("/items/0/bestFitness").asDouble()).isEqualTo(2);
    assertThat(first.at("/items/0/meanFitness").asDouble()).isEqualTo((2 - 8) / 9.0);
    assertThat(api.post(client.path() + "/tell", "[").expect(400).badFields()).containsExactly("body");
  }

  @Test
  void aRunWhoseLastTellWasCutShortGoesOnAtTheNextAsk() {
    TestClient client = submit(SMALL, QUICK, 1);
    api.until(client.path(), answer -> answer.at("/progress/waiting").asInt() == 1);
    jdbc.update("update batch set fitness = array_fill(1.0, array[10]) where experiment_id = ?::uuid", client.id());

    assertThat(client.ask(ALL)).isNotEmpty();
  }

  @Test
  void aRunWhoseCheckpointIsOfAnotherEngineStartsOverAndEndsAlike() {
    List<String> calm = fingerprints(submit(SMALL, QUICK, 1).serve(ALL, TestClient::bias));
    TestClient client = submit(SMALL, QUICK, 1);
    client.tell(client.ask(ALL), TestClient::bias);
    JsonNode run = api.until(api.firstRun(client.id()), it -> it.get("generations").asInt() == 1 && it.has("waiting"));
    for (String table : List.of("checkpoint", "batch")) {
      jdbc.update("update " + table + " set engine_version = 0 where run_id = ?::uuid", run.get("id").asString());
    }
    client.tell(client.ask(ALL), _ -> 1e9);

    assertThat(fingerprints(client.serve(ALL, TestClient::bias))).isEqualTo(calm);
  }

  @Test
  void aCancelKeepsTheBestSoFarAndReleasesTheClients() {
    TestClient client = submit(SMALL, QUICK, 1);
    client.tell(client.ask(ALL), _ -> 3);
    List<JsonNode> late = client.ask(ALL);
    CompletableFuture<JsonNode> waiting = CompletableFuture.supplyAsync(() -> client.askFor("wait=170"));
    api.post(client.path() + "/cancel", "").expect(200);

    assertThat(waiting.join().get("done").asBoolean()).isTrue();
    assertThat(client.tell(late, _ -> 4).expect(200).json().get("accepted").asInt()).isZero();
    JsonNode run = api.runs(client.id()).getFirst();
    assertThat(run.get("state").asString()).isEqualTo("cancelled");
    assertThat(run.at("/result/train/fitness").asDouble()).isEqualTo(3);
    api.delete(client.path()).expect(204);
    api.post(client.path() + "/ask", "").expect(404);
  }

  @Test
  void aRunFailsIfEveryEvaluationDid() {
    JsonNode run = submit(SMALL, QUICK, 1).serve(ALL, _ -> null).getFirst();
    assertThat(run.get("failure").asString()).startsWith("Every evaluation failed");
  }

  /** The luckiest of these evaluations lies near 3, and the true fitness of every network is at most 0. */
  @ParameterizedTest
  @ValueSource(strings = {"", ", 'noisy': true"})
  void luckNeitherWinsNorSolves(String noisy) {
    List<Double> told = new ArrayList<>();
    JsonNode result = submit(SMALL + ", 'solvedFitness': 1" + noisy, QUICK.replace("5", "15"), 1).serve(ALL, item -> {
      told.add(TestClient.bias(item) + noise(item));
      return told.getLast();
    }).getFirst().get("result");

    assertThat(told).anyMatch(fitness -> fitness > 2);
    assertThat(result.get("solved").asBoolean()).isFalse();
    assertThat(result.at("/train/fitness").asDouble()).isLessThan(1);
    assertThat(result.at("/train/episodes").asInt()).isGreaterThanOrEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({"0", "0.1"})
  void aRunEndsWhenItsTaskIsSolved(double deviation) {
    JsonNode result = submit(SMALL + ", 'solvedFitness': -0.1", QUICK.replace("5", "500"), 1)
        .serve(ALL, item -> TestClient.bias(item) + deviation * noise(item)).getFirst().get("result");

    assertThat(result.get("stopReason").asString()).isEqualTo("solved");
    assertThat(result.get("evaluationsToSolve")).isEqualTo(result.get("evaluations"));
    assertThat(TestClient.bias(api.get("/models/" + result.get("modelId").asString()).json())).isGreaterThan(-0.1);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      'inputs': 0, 'outputs': 1                                          | sedeenn | problems[0].external.inputs
      'inputs': 1                                                        | sedeenn | problems[0].external.outputs
      'inputs': 2, 'outputs': 1, 'inputRanges': [{'low': 0, 'high': 1}]  | sedeenn | problems[0].external.inputRanges
      'inputs': 1, 'outputs': 1, 'inputRanges': [{'low': 1, 'high': 1}]  | sedeenn | problems[0].external.inputRanges[0]
      'inputs': 1, 'outputs': 3, 'actions': [{'choices': [0, 1]}]        | sedeenn | problems[0].external.actions
      'inputs': 1, 'outputs': 1, 'actions': [{'low': 0}]                 | sedeenn | problems[0].external.actions[0]
      'inputs': 1, 'outputs': 1                                          | mlp     | arms[0].algorithm
      """)
  void refusesWhatCannotRun(String task, String algorithm, String field) {
    assertThat(api.post("/experiments", spec(task, "{'algorithm': '" + algorithm + "'}", 1)).expect(400).badFields())
        .containsExactly(field);
  }

  @ParameterizedTest
  @CsvSource({"0, 7", "0.01, 7", "0.01, 40"})
  void aFailedEvaluationNowAndThenCostsNoGoodNetwork(double deviation, int oneIn) {
    AtomicInteger told = new AtomicInteger();
    JsonNode result = submit(SMALL + ", 'solvedFitness': -0.3", QUICK.replace("5", "15"), 1).serve(ALL,
        item -> told.incrementAndGet() % oneIn == 0 ? null : TestClient.bias(item) + deviation * noise(item))
        .getFirst().get("result");

    assertThat(result.get("solved").asBoolean()).isFalse();
    assertThat(result.at("/train/fitness").asDouble(-9)).isGreaterThan(-0.3);
  }

  @Test
  void anExternalProblemTakesOverOnlyTheRunsOfItsOwnName() {
    String body = json("{'problems': [{'name': '%s', 'external': {" + SMALL + "}}], 'arms': [" + QUICK + "], %s}");
    TestClient first = new TestClient(api, api.submit(body.formatted("xor", json("'seed': 1"))));
    first.serve(ALL, TestClient::bias);
    String continues = json("'continues': '" + first.id() + "'");

    assertThat(Stream.of("xor", "and").map(name -> api.post("/experiments?validateOnly=true",
        body.formatted(name, continues)).expect(200).json().path("reusedRuns").asInt(0))).containsExactly(1, 0);
  }

  @Test
  void onlyAnExperimentWithAnExternalProblemCanBeAsked() {
    api.post("/experiments/" + api.submit(onIris(1, QUICK)) + "/ask", "").expect(409);
    api.post("/experiments/" + UUID.randomUUID() + "/tell", "{\"items\": []}").expect(404);
  }
}
