package dev.neurogrove.experiments;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.support.Api.Reply;
import dev.neurogrove.support.ServiceTest;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExperimentApiTest extends ServiceTest {

  private static final String STUDY = json("""
      {'problems': [{'dataset': 'iris'}, {'dataset': 'iris', 'split': {'train': 0.5, 'validation': 0, 'test': 0.5}}],
       'arms': [%s, {'algorithm': 'mlp', 'name': 'baseline', 'epochs': 30}], 'repetitions': 3}""".formatted(QUICK));

  @Test
  void runsTheLeastBodyToAModel() {
    Reply accepted = api.post("/experiments", json("{'problems': [{'dataset': 'iris'}], 'arms': [{'algorithm': "
        + "'sedeenn'}]}")).expect(202);
    String id = accepted.json().get("id").asString();
    assertThat(accepted.header("Location")).endsWith("/api/v1/experiments/" + id);

    JsonNode experiment = api.await(id);
    assertThat(experiment.get("state").asString()).isEqualTo("succeeded");
    assertThat(experiment.get("progress").toString()).isEqualTo(json("{'total':1,'queued':0,'running':0,'waiting':0,"
        + "'succeeded':1,'failed':0,'cancelled':0,'fraction':1.0,'secondsLeft':0.0}"));
    assertThat(experiment.at("/spec/arms/0/populationSize").asInt()).isEqualTo(50);
    assertThat(experiment.at("/spec/seed").asLong()).isBetween(0L, 1L << 53);

    JsonNode run = api.get(api.firstRun(id)).expect(200).json();
    assertThat(run.get("attempts").asInt()).isEqualTo(1);
    assertThat(run.get("generations").asInt()).isEqualTo(101);
    assertThat(run.at("/result/stopReason").asString()).isEqualTo("completed");
    assertThat(run.at("/result/cpuSeconds").asDouble()).isPositive();
    api.get("/models/" + run.at("/result/modelId").asString()).expect(200);
  }

  @Test
  void givesTheSameResultsForItsResolvedSpec() {
    String first = api.submit(STUDY);
    JsonNode spec = api.await(first).get("spec");
    String second = api.submit(spec.toString());
    assertThat(api.await(second).get("spec")).isEqualTo(spec);
    assertThat(fingerprints(api.runs(second))).isEqualTo(fingerprints(api.runs(first))).hasSize(12)
        .doesNotHaveDuplicates();
  }

  @Test
  void pairsArmsOnTheSameRowsAndSharesNoRunBetweenSeeds() {
    List<JsonNode> runs = api.run(onIris(2, QUICK, "{'algorithm': 'mlp', 'epochs': 10}"));
    List<JsonNode> rows = runs.stream().map(run -> api.get("/runs/" + run.get("id").asString() + "/rows").json())
        .toList();
    assertThat(rows.get(0)).isEqualTo(rows.get(1)).isNotEqualTo(rows.get(2));
    assertThat(fingerprints(api.run(onIris(2, QUICK).replace("\"seed\": 1", "\"seed\": 2"))))
        .doesNotContainAnyElementsOf(fingerprints(runs));
  }

  @Test
  void pagesAndFiltersRuns() {
    String id = api.submit(STUDY);
    api.await(id);
    String runs = "/experiments/" + id + "/runs";
    assertThat(api.items(runs + "?pageSize=5")).isEqualTo(api.runs(id)).hasSize(12);
    assertThat(api.get(runs + "?pageSize=12").json().has("nextPageToken")).isFalse();
    assertThat(api.items(runs + "?pageSize=2&problem=iris-2&arm=baseline&state=succeeded"))
        .extracting(run -> run.get("problem").asString() + run.get("arm").asString() + run.get("repetition"))
        .containsExactly("iris-2baseline0", "iris-2baseline1", "iris-2baseline2");
    assertThat(api.items(runs + "?pageSize=4&problem=iris-2")).isEqualTo(api.runs(id).subList(6, 12));
    assertThat(api.items(runs + "?state=failed")).isEmpty();
    for (String bad : List.of("state=asleep", "pageSize=0", "pageSize=1001", "pageSize=x", "pageToken=abc")) {
      assertThat(api.get(runs + "?" + bad).expect(400).badFields()).containsExactly(bad.replaceAll("=.*", ""));
    }
  }

  @Test
  void listsExperimentsNewestFirstWithProgress() {
    List<String> ids = Stream.generate(() -> api.submit(onIris(1, QUICK))).limit(3).toList();
    ids.forEach(api::await);
    assertThat(api.items("/experiments?pageSize=2").subList(0, 3))
        .allSatisfy(item -> assertThat(item.at("/progress/succeeded").asInt()).isEqualTo(1))
        .extracting(item -> item.get("id").asString()).isEqualTo(ids.reversed());
  }

  @Test
  void deletesAllThatBelongsToAnExperimentAndThenFreesItsDataSet() {
    String table = IntStream.range(0, 40).mapToObj(row -> (row * 7 % 11) + "," + (row % 2 == 0 ? "a" : "b"))
        .collect(Collectors.joining("\n", "x,class\n", "\n"));
    String dataset = api.post("/datasets", table).expect(201).json().get("id").asString();
    JsonNode run = api.run(onIris(1, QUICK).replace("iris", dataset)).getFirst();
    String experiment = "/experiments/" + run.get("experimentId").asString();
    api.delete("/datasets/" + dataset).expect(409);

    api.delete(experiment).expect(204);
    for (String gone : List.of(experiment, experiment + "/runs", experiment + "/events", experiment + "?wait=5",
        "/runs/" + run.get("id").asString(), "/models/" + run.at("/result/modelId").asString(), "/runs/not-an-id")) {
      api.get(gone).expect(404);
    }
    api.delete(experiment).expect(404);
    api.delete("/datasets/" + dataset).expect(204);
  }

  private static List<String> fingerprints(List<JsonNode> runs) {
    return runs.stream().map(run -> run.at("/result/fingerprint").asString()).toList();
  }
}
