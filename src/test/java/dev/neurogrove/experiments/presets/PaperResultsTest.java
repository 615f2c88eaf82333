package dev.neurogrove.experiments.presets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** With their default settings, the methods solve the papers' problems. */
class PaperResultsTest extends ServiceTest {

  @ParameterizedTest
  @ValueSource(strings = {"sedeenn", "codeenn", "netgen", "mlp"})
  void theMeanIrisTestErrorIsAtMostATenth(String algorithm) {
    List<JsonNode> runs = api.run("""
        {"problems": [{"dataset": "iris"}], "arms": [{"algorithm": "%s"}], "repetitions": 10, "seed": 1}
        """.formatted(algorithm));

    assertThat(runs.stream().mapToDouble(run -> run.at("/result/test/error").doubleValue()).average().orElseThrow())
        .isLessThanOrEqualTo(0.10);
  }

  @Test
  void sevenLayersSolveXorInEveryRun() {
    ObjectNode preset = (ObjectNode) api.get("/presets/deep-sanity").json();
    preset.withArrayProperty("problems").removeIf(problem -> !problem.get("dataset").asString().equals("xor"));

    assertThat(api.run(preset.toString())).hasSize(30)
        .allMatch(run -> run.at("/result/train/error").doubleValue() == 0);
  }

  /** Two generations of the fifty, against a guess: the commonest class, or the mean. */
  @ParameterizedTest
  @CsvSource({"two-spirals, 0.5", "glass, 0.64", "mackey-glass, 1"})
  void everyModeOfNetgenLearnsThePapersProblems(String problem, double guess) {
    ObjectNode preset = ((ObjectNode) api.get("/presets/netgen-" + problem).json()).put("repetitions", 1);
    preset.get("arms").forEach(arm -> ((ObjectNode) arm).put("generations", 2));

    assertThat(api.run(preset.toString())).hasSize(4)
        .allMatch(run -> run.at("/result/test/error").doubleValue() < 0.9 * guess);
  }
}
