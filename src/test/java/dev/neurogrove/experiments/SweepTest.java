package dev.neurogrove.experiments;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SweepTest extends ServiceTest {

  @Test
  void aGridGivesANamedArmForEachCombinationAndAColumnForEachSetting() {
    List<JsonNode> runs = api.run(onIris(1, """
        {'algorithm': 'sedeenn', 'populationSize': 8,
         'grid': {'generations': [2, 3], 'hiddenLayers': [[2], [3, 3]], 'trim.elite': [1]}}"""));
    String experiment = "/experiments/" + runs.getFirst().get("experimentId").asString();

    assertThat(runs).extracting(run -> run.get("arm").asString()).containsExactly(
        "sedeenn generations=2 hiddenLayers=[2]", "sedeenn generations=2 hiddenLayers=[3,3]",
        "sedeenn generations=3 hiddenLayers=[2]", "sedeenn generations=3 hiddenLayers=[3,3]");
    assertThat(runs.getLast().at("/result/fingerprint")).isEqualTo(api.run(onIris(1,
        """
            {'algorithm': 'sedeenn', 'populationSize': 8, 'generations': 3, 'hiddenLayers': [3, 3], 'trim': {'elite': 1}}"""))
        .getFirst().at("/result/fingerprint"));
    List<String> table = api.get(experiment + "/runs.csv").text().lines().toList();
    assertThat(table.getFirst()).endsWith(",hiddenLayers,arm.generations");
    assertThat(table.getLast()).endsWith(",\"[3,3]\",3");
    assertThat(api.get(experiment).json().get("name").asString())
        .isEqualTo("sedeenn over generations and hiddenLayers on iris");
    assertThat(api.get(experiment).json().at("/submitted/arms/0/grid/generations")).hasSize(2);
  }

  @Test
  void twoGridsThatGiveTheSameNamesAreNumbered() {
    String arm = "{'algorithm': 'mlp', 'grid': {'epochs': [1, 2]}}";

    assertThat(api.post("/experiments?validateOnly=true", onIris(1, arm, arm)).expect(200).json().at("/spec/arms")
        .findValuesAsString("name"))
        .containsExactly("mlp epochs=1", "mlp epochs=2", "mlp epochs=1-2", "mlp epochs=2-2");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      'grid': {'populationSize': [10, 1]}                     | arms[1].grid.populationSize
      'grid': {'populationSize': [10, 'many']}                | arms[1].grid.populationSize
      'grid': {'hiddenLayers': [[2], [0]]}                    | arms[1].grid.hiddenLayers
      'grid': {'trim': {'elite': [1, -1]}}                    | arms[1].grid.trim.elite
      'grid': {'population': [10, 20]}                        | arms[1].grid.population
      'grid': {'populationSize': 10}                          | arms[1].grid.populationSize
      'grid': {'populationSize': []}                          | arms[1].grid.populationSize
      'grid': {'populationSize': [10, 10]}                    | arms[1].grid.populationSize
      'grid': {'algorithm': ['mlp']}                          | arms[1].grid.algorithm
      'grid': {'trim': [{}], 'trim.elite': [1]}               | arms[1].grid.trim.elite
      'grid': [1]                                             | arms[1].grid
      'grid': {'generations': [1, 2]}, 'generations': 3       | arms[1].grid.generations
      'grid': {'generations': [1, 2]}, 'populationSize': 1    | arms[1].populationSize
      """)
  void aRefusalNamesTheFieldAsItWasSubmitted(String settings, String field) {
    String before = QUICK.replace("}", ", 'grid': {'geneRange': [1, 2, 3]}}");

    assertThat(api.post("/experiments", onIris(1, before, "{'algorithm': 'sedeenn', " + settings + "}")).expect(400)
        .badFields()).containsExactly(field);
  }

  @Test
  void aLongNameIsNotCutInsideAValue() {
    String arm = "{'algorithm': 'mlp', 'name': '%s', 'grid': {'epochs': [1000, 100]}}".formatted("n".repeat(79));

    assertThat(api.post("/experiments?validateOnly=true", onIris(1, arm)).expect(200).json().at("/spec/arms")
        .findValuesAsString("name")).containsExactly("n".repeat(79) + "…", "n".repeat(79) + " epochs=100");
  }

  @Test
  void aGridOfTooManyArmsIsRefusedBeforeItIsMade() {
    String values = IntStream.rangeClosed(5, 1000).boxed().toList().toString();

    assertThat(api.post("/experiments", onIris(1, "{'algorithm': 'sedeenn', 'grid': {'populationSize': " + values
        + ", 'generations': " + values + ", 'geneRange': " + values + "}}")).expect(400).badFields())
        .containsExactly("arms[0].grid");
  }
}
