package dev.neurogrove.versions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.models.Forms;
import dev.neurogrove.support.Api;
import dev.neurogrove.support.TestDatabase;
import dev.neurogrove.versions.Fixtures.Exchange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** This version opens all that each version has stored. docs/extending.md says how to add a version's fixtures. */
@ParameterizedClass
@MethodSource("versions")
class VersionsTest {

  /** Figures of a summary that 0.1.0 approximated. StatisticsTest holds them to their exact values. */
  private static final Pattern CORRECTED = Pattern.compile(".*/summary/.*/(pValue|adjustedPValue|layersDiffer)");

  /** What was submitted under the key "first". Later versions store that themselves. */
  private static final String FIRST_BODY = """
      {"name": "every algorithm", "repetitions": 2, "seed": 7,
       "problems": [{"dataset": "orchard"}, {"dataset": "rain", "lags": [1, 2, 12], "horizon": 2}],
       "arms": [{"algorithm": "sedeenn", "populationSize": 8, "generations": 5, "fineTuning": {"epochs": 3}},
                {"algorithm": "codeenn", "populationSize": 8, "generations": 5, "hiddenLayers": [3, 2]},
                {"algorithm": "netgen", "populationSize": 6, "generations": 4, "hiddenLayers": [4], "maxEpochs": 20},
                {"algorithm": "mlp", "hiddenLayers": [3], "epochs": 50, "stop": {"evaluations": 5}},
                {"algorithm": "memetic", "effort": 0.002, "maxConnections": 60}]}""";

  private static Fixtures fixtures;
  private static List<String> checkpointed;
  private static TestDatabase database;
  private static Service service;
  private static Api api;

  @Parameter
  Path version;

  static List<Path> versions() throws IOException, SQLException {
    String wanted = System.getProperty("fixtures");
    if (wanted != null) {
      FixtureMaker.make().write(Fixtures.ROOT.resolve(wanted));
    }
    try (Stream<Path> folders = Files.list(Fixtures.ROOT)) {
      return folders.filter(Files::isDirectory).sorted().toList();
    }
  }

  @BeforeParameterizedClassInvocation
  static void restoreAndStart(Path version) throws IOException, SQLException {
    fixtures = Fixtures.read(version);
    database = TestDatabase.create("restored");
    Dump.restore(fixtures.dump(), database);
    checkpointed = database.jdbc().queryForList("select run_id from checkpoint", String.class);
    service = Service.on(database, 2);
    api = service.api();
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    if (service != null) {
      service.close();
    }
  }

  @Test
  void everythingReadsAndPredictsAsItDid() {
    assertThat(api.items("/experiments")).extracting(experiment -> experiment.get("id").asString())
        .contains(fixtures.transcript().finished(), fixtures.transcript().unfinished());
    assertHolds("model.json", api.get("/models/" + fixtures.model().get("id").asString()).json(), fixtures.model(), 0);
    assertThat(fixtures.transcript().exchanges()).isNotEmpty();
    assertAll(fixtures.transcript().exchanges().stream().map(exchange -> () -> replay(exchange)));
  }

  @Test
  void everyModelGivesTheServicesAnswersInEveryForm(@TempDir Path folder) throws Exception {
    Forms forms = new Forms(api, folder);
    fixtures.transcript().exchanges().stream().filter(exchange -> exchange.path().endsWith("/predictions"))
        .forEach(exchange -> forms.add(exchange.path().replace("/predictions", ""),
            JsonMapper.shared().readTree(exchange.body())));

    forms.assertAgree(List.of("columns", "recipe", "c"), 1e-3);
  }

  @Test
  void aStoredIdempotencyKeyStillKnowsItsBody() {
    String id = database.jdbc().queryForObject("select id from experiment where idempotency_key = 'first'",
        String.class);
    JsonNode submitted = api.get("/experiments/" + id).json().path("submitted");
    String body = submitted.isObject() ? submitted.toString() : FIRST_BODY;

    assertThat(api.post("/experiments", body, "Idempotency-Key", "first").expect(202).json().get("id").asString())
        .isEqualTo(id);
  }

  @Test
  void theSpecRunsAgainAndGivesTheSameResultsOnTheSameEngine() {
    List<JsonNode> again = api.run(fixtures.spec().toString());

    assertHolds("spec.json", api.await(again.getFirst().get("experimentId").asString()).get("spec"), fixtures.spec(),
        0);
    if (sameEngine()) {
      assertThat(fingerprints(again)).isEqualTo(fingerprints(api.runs(fixtures.transcript().finished())));
    }
  }

  @Test
  void unfinishedRunsGoOnFromTheirCheckpointsOrSayThatTheyStartedOver() {
    String unfinished = fixtures.transcript().unfinished();
    assertThat(api.await(unfinished).get("state").asString()).isEqualTo("succeeded");

    List<JsonNode> resumed = api.runs(unfinished);
    List<JsonNode> unbroken = api.run(fixtures.spec().toString());

    assertThat(resumed).filteredOn(run -> checkpointed.contains(run.get("id").asString()))
        .hasSameSizeAs(fixtures.spec().get("arms")).allMatch(run -> run.has("notice") != sameEngine());
    assertThat(fingerprints(resumed)).isEqualTo(fingerprints(unbroken));
    assertThat(generations(resumed)).isEqualTo(generations(unbroken));
    assertThat(resumed).map(run -> run.get("lastGeneration"))
        .isEqualTo(unbroken.stream().map(run -> run.get("lastGeneration")).toList());
  }

  private static boolean sameEngine() {
    return fixtures.model().at("/provenance/engineVersion").asInt() == Search.ENGINE_VERSION;
  }

  private static List<String> fingerprints(List<JsonNode> runs) {
    return runs.stream().map(run -> run.at("/result/fingerprint").stringValue()).toList();
  }

  private static List<List<JsonNode>> generations(List<JsonNode> runs) {
    return runs.stream().map(run -> api.items("/runs/" + run.get("id").asString() + "/generations")).toList();
  }

  /** Another engine version may round a prediction in another way, and another library a statistic. */
  private static void replay(Exchange then) {
    // Arms may now be compared on more measures, unless a summary is asked for those that it had.
    String query = then.path().endsWith("/summary")
        && api.get(then.path()).json().get("rankings").size() > then.answer().get("rankings").size()
            ? "?measure=" + String.join(",", then.answer().get("rankings").findValuesAsString("measure"))
            : "";
    Api.Reply now =
        (then.body() == null ? api.get(then.path() + query) : api.post(then.path(), then.body())).expect(200);
    if (then.answer().isNull()) {
      assertThat(now.bytes()).as(then.path()).isNotEmpty();
    } else if (then.answer().isString()) {
      assertThat(now.text()).as(then.path()).isEqualTo(then.answer().asString());
    } else {
      assertHolds(then.path(), now.json(), then.answer(), then.body() == null ? 1e-12 : 1e-4);
    }
  }

  /** An answer may gain fields, but must keep each that it had. */
  private static void assertHolds(String place, JsonNode now, JsonNode then, double tolerance) {
    assertThat(now.getNodeType()).as(place).isEqualTo(then.getNodeType());
    // 0.1.0 drew no curves for a group whose runs were all cancelled.
    if (CORRECTED.matcher(place).matches() || (place.contains("/curves/") && now.path("cancelled").asBoolean(false))) {
      return;
    }
    if (then.isObject()) {
      then.forEachEntry((name, value) -> assertHolds(place + "/" + name, now.path(name), value, tolerance));
    } else if (then.isArray()) {
      assertThat(now.size()).as(place).isEqualTo(then.size());
      for (int index = 0; index < then.size(); index++) {
        assertHolds(place + "/" + index, now.get(index), then.get(index), tolerance);
      }
    } else if (then.isFloatingPointNumber()) {
      assertThat(now.doubleValue()).as(place)
          .isCloseTo(then.doubleValue(), within(tolerance * Math.max(1, Math.abs(then.doubleValue()))));
    } else {
      assertThat(now.toString()).as(place).isEqualTo(then.toString());
    }
  }
}
