package dev.neurogrove.runs;

import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class GenerationsTest extends ServiceTest {

  private static final String LONG = json("""
      {'problems': [{'dataset': 'iris', 'split': {'train': 0.5, 'validation': 0, 'test': 0.5}}],
       'arms': [{'algorithm': 'sedeenn', 'populationSize': 5, 'hiddenLayers': [2], 'generations': 777}], 'seed': 3}""");

  @Autowired
  JdbcTemplate jdbc;

  @Test
  void pagesAndThinsAcrossBlocks() {
    JsonNode run = api.run(LONG).getFirst();
    String path = "/runs/" + run.get("id").asString() + "/generations";
    List<JsonNode> all = api.items(path + "?pageSize=1000");
    assertThat(numbers(all)).isEqualTo(IntStream.rangeClosed(0, 777).boxed().toList());
    assertThat(api.items(path + "?pageSize=83")).isEqualTo(all);
    assertThat(api.items(path + "?after=499")).isEqualTo(all.subList(500, 778));
    assertThat(api.items(path + "?after=777")).isEmpty();
    assertThat(numbers(api.items(path + "?every=300&pageSize=1"))).containsExactly(0, 300, 600, 777);
    assertThat(numbers(api.items(path + "?every=111&after=600"))).containsExactly(666, 777);
    assertThat(api.get(path + "?every=0").expect(400).badFields()).containsExactly("every");

    JsonNode last = all.getLast();
    assertThat(last.get("trainError")).isEqualTo(run.at("/result/train/error"));
    assertThat(last.get("testError")).isEqualTo(run.at("/result/test/error"));
    assertThat(last.get("evaluations")).isEqualTo(run.at("/result/evaluations"));
    assertThat(last.get("validationError").isNull()).isTrue();

    var view = jdbc.queryForList("select generation, mean_cost, validation_error, layer_change[2] as change "
        + "from generation where run_id = ?::uuid order by generation", run.get("id").asString());
    assertThat(view).zipSatisfy(all, (row, generation) -> {
      assertThat(row).containsEntry("mean_cost", generation.get("meanCost").asDouble())
          .containsEntry("validation_error", null);
      assertThat(row.get("change")).isEqualTo((float) generation.at("/layerChange/1").asDouble());
    });
  }

  @ParameterizedTest
  @CsvSource({"targetError, 0.5", "generationsWithoutImprovement, 3", "evaluations, 200", "seconds, 0.05"})
  void saysWhichStopRuleEndedARun(String rule, String value) {
    JsonNode run = api
        .run(onIris(1, "{'algorithm': 'sedeenn', 'generations': 100000, 'stop': {'%s': %s}}".formatted(rule, value)))
        .getFirst();
    assertThat(run.at("/result/stopReason").asString()).isEqualTo(rule);
    assertThat(run.get("generations").asInt()).isLessThan(100_000);
  }

  private static List<Integer> numbers(List<JsonNode> generations) {
    return generations.stream().map(generation -> generation.get("generation").asInt()).toList();
  }
}
