package dev.neurogrove.experiments;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Api.Reply;
import dev.neurogrove.support.ServiceTest;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class SubmissionTest extends ServiceTest {

  @Autowired
  JdbcTemplate jdbc;

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      {'algorithm': 'sedeenn', 'populationsize': 20}           | arms[0].populationsize  | populationSize
      {'algorithm': 'sedeenn', 'populationSize': 2.5}          | arms[0].populationSize  | whole number
      {'algorithm': 'sedeenn', 'populationSize': '20'}         | arms[0].populationSize  | whole number
      {'algorithm': 'sedeenn', 'populationSize': 99999999999}  | arms[0].populationSize  | out of range
      {'algorithm': 'sedeenn', 'populationSize': 1}            | arms[0].populationSize  | greater than
      {'algorithm': 'sedeenn', 'hiddenLayers': [4, 0]}         | arms[0].hiddenLayers[1] | greater than
      {'algorithm': 'sedeenn', 'hiddenLayers': [4, null]}      | arms[0].hiddenLayers[1] | null
      {'algorithm': 'sedeenn', 'hiddenLayers': 4}              | arms[0].hiddenLayers    | a list
      {'algorithm': 'sedeenn', 'architecture': 'A4'}           | arms[0].architecture    | A1, A2, A3
      {'algorithm': 'sedeenn', 'stop': {'seconds': 0}}         | arms[0].stop.seconds    | greater than
      {'algorithm': 'sedeenn', 'name': 'a\\u0000'}             | arms[0].name            | control
      {'algorithm': 'hyperneat'}                                    | arms[0].algorithm       | sedeenn, codeenn
      {'generations': 5}                                       | arms[0].algorithm       | sedeenn, codeenn
      'sedeenn'                                                | arms[0].algorithm       | sedeenn, codeenn
      null                                                     | arms[0]                 | null
      {'algorithm': 'mlp', 'name': 'a'}, {'algorithm': 'mlp', 'name': 'a'} | arms[1].name | already
      {'algorithm': 'sedeenn', 'populationSize': 10000, 'hiddenLayers': [2000, 2000]} | arms[0] | MB of memory
      """)
  void refusesABadArmByName(String arms, String field, String message) {
    assertRefused(onIris(1, arms), field, message);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      ``                                                                        | body                | JSON object
      null                                                                      | body                | JSON object
      []                                                                        | body                | JSON object
      {'problems':                                                              | body                | not valid JSON
      {'seed': 1, 'seed': 2}                                                    | body                | seed
      {'problems': [], 'arms': [{'algorithm': 'mlp'}]}                          | problems            | between 1
      {'problems': [{'dataset': 'iris'}]}                                       | arms                | required
      {'problems': [{'dataset': 'nothing'}], 'arms': [{'algorithm': 'mlp'}]}    | problems[0].dataset | nothing
      {'problems': [{'dataset': 'iris'}], 'arms': [{'algorithm': 'mlp'}], 'seed': 9007199254740992} | seed | less than
      """)
  void refusesABadBodyByName(String body, String field, String message) {
    assertRefused(json(body), field, message);
  }

  @Test
  void refusesTooManyRunsAndTooLargeABody() {
    assertRefused(onIris(5001, QUICK, QUICK), "repetitions", "10002 runs");
    api.post("/experiments", " ".repeat(17 << 20) + "{}").expect(413);
  }

  @Test
  void listsEveryBrokenConstraint() {
    assertThat(api.post("/experiments", json("""
        {'problems': [{'dataset': 'nothing'}, {'dataset': 'iris', 'split': {'train': 0.5, 'validation': 0}}],
         'arms': [{'algorithm': 'sedeenn', 'populationSize': 0, 'generations': 0}, {'algorithm': 'netgen'}],
         'repetitions': 0}""")).expect(400).badFields()).hasSize(5)
        .contains("problems[0].dataset", "arms[0].populationSize", "arms[0].generations", "repetitions")
        .anyMatch(field -> field.startsWith("arms[1]"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"application/json", "text/plain", "application/x-www-form-urlencoded"})
  void validatesWithoutQueueingWhateverTheContentType(String type) {
    int before = stored();
    String body = onIris(4, QUICK, QUICK).replaceFirst("\\{", "{\"name\": \"a+b=c&d 100% größe\", ");
    JsonNode answer = api.post("/experiments?validateOnly=true", body, "Content-Type", type).expect(200).json();
    assertThat(answer.get("runs").asInt()).isEqualTo(8);
    assertThat(answer.at("/spec/name").asString()).isEqualTo("a+b=c&d 100% größe");
    assertThat(answer.at("/spec/arms").findValuesAsString("name")).containsExactly("sedeenn", "sedeenn-2");
    assertThat(stored()).isEqualTo(before);
  }

  @Test
  void makesOneExperimentOfRacingRequestsWithOneKey() throws Exception {
    String key = UUID.randomUUID().toString();
    String seedless = json("{'problems': [{'dataset': 'iris'}], 'arms': [" + QUICK + "]}");
    int before = stored();
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      List<CompletableFuture<Reply>> replies = Stream.generate(() -> CompletableFuture
          .supplyAsync(() -> api.post("/experiments", seedless, "Idempotency-Key", key), threads)).limit(8).toList();
      assertThat(replies.stream().map(reply -> reply.join().expect(202).header("Location")).distinct()).hasSize(1);
    }
    assertThat(stored()).isEqualTo(before + 1);
    assertThat(api.post("/experiments", onIris(2, QUICK), "Idempotency-Key", key).expect(422).badFields())
        .containsExactly("Idempotency-Key");
  }

  private void assertRefused(String body, String field, String message) {
    int before = stored();
    Reply reply = api.post("/experiments", body).expect(400);
    assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
    assertThat(reply.badFields()).containsExactly(field);
    assertThat(reply.json().at("/errors/0/message").asString()).contains(message).doesNotContain("java", "neurogrove");
    assertThat(stored()).isEqualTo(before);
  }

  private int stored() {
    return jdbc.queryForObject("select count(*) from experiment", Integer.class);
  }
}
