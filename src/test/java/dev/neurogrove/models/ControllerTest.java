package dev.neurogrove.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Python;
import dev.neurogrove.support.ServiceTest;
import dev.neurogrove.support.Shell;
import dev.neurogrove.support.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ControllerTest extends ServiceTest {
  private static final Path CHECKS = Path.of("src/test/resources/control/check_controllers.py").toAbsolutePath();

  @Test
  void memeticSolvesEveryTaskWithControllersThatWorkInTheReferenceSimulators(@TempDir Path folder) throws Exception {
    String problems = api.get("/environments").json().get("items").valueStream()
        .map(task -> "{\"environment\": " + task.get("name") + "}")
        .collect(Collectors.joining(","));
    String id = api.submit("""
        {"problems": [%s], "seed": 1, "arms": [{"algorithm": "memetic"},
          {"name": "clumsy", "algorithm": "cmaes", "stepSize": 3, "stop": {"evaluations": 1}}]}""".formatted(problems));
    api.await(id);
    assertThat(api.runs(id)).filteredOn(run -> run.get("arm").asString().equals("memetic")).hasSize(6)
        .allSatisfy(run -> {
          JsonNode result = run.get("result");
          assertThat(result.get("solved").asBoolean()).as("%s", run).isTrue();
          assertThat(result.get("stopReason").asString()).isEqualTo("solved");
          assertThat(result.get("evaluationsToSolve")).isEqualTo(result.get("evaluations"));
          assertThat(result.get("front").values().stream().toList().getLast().get("test"))
              .isEqualTo(result.get("test"));
        });
    assertThat(api.get("/experiments/" + id + "/summary").expect(200).json().get("groups").values())
        .filteredOn(group -> group.get("arm").asString().equals("memetic"))
        .allMatch(
            group -> group.at("/solved/mean").asDouble() == 1 && group.at("/evaluationsToSolve/mean").asDouble() > 0);

    Tools.require("gcc");
    assertThat(
        Shell.run(folder, "%s '%s' '%s' %s".formatted(Python.command(folder, "gymnasium"), CHECKS, api.uri(""), id)))
        .contains("12 simulators followed, 12 scores reached");
  }

  @Test
  void predictionsAreTheEpisodesActionsHoweverManyRowsThereAre() {
    String model = "/models/" + api.run("""
        {"problems": [{"environment": "pendulum", "episodes": 1}], "seed": 1,
         "arms": [{"algorithm": "cmaes", "recurrent": true, "hiddenLayers": [], "outputActivation": "tanh",
           "stepSize": 2, "generations": 1}]}""").getFirst().at("/result/modelId").asString();
    JsonNode episode = api.get(model + "/episode?seed=4").expect(200).json();
    assertThat(episode.get("end").asString()).isEqualTo("timeLimit");
    List<JsonNode> steps = List.copyOf(episode.get("items").values());
    String rows = steps.stream().map(step -> step.get("observation").toString().replaceAll("[\\[\\]]", "") + "\n")
        .collect(Collectors.joining());
    // Long enough to be read in several blocks. Memory that was reset between them would break the period.
    List<Double> actions =
        api.post(model + "/predictions?format=csv", "cosAngle,sinAngle,angularVelocity\n" + rows.repeat(400))
            .expect(200).text().lines().skip(1).map(Double::valueOf).toList();
    for (int step = 0; step < steps.size(); step++) {
      assertThat(Math.abs(actions.get(step) - steps.get(step).get("action").asDouble())).isLessThan(1e-4);
    }
    for (int row = 600; row < actions.size(); row++) {
      assertThat(Math.abs(actions.get(row) - actions.get(row - 200))).isLessThan(1e-4);
    }
    JsonNode cut = api.get(model + "/episode?seed=4&maxSteps=3").json();
    assertThat(cut.get("end").asString()).isEqualTo("maxSteps");
    assertThat(cut.get("finalState")).isEqualTo(steps.get(3).get("state"));
    assertThat(api.get(model + "/episode?seed=5").json().at("/items/0")).isNotEqualTo(steps.getFirst());
    api.get(model + "/episode?maxSteps=0").expect(400);
  }

  @Test
  void refusesWhatCannotWorkAndSaysWhy() {
    assertRefused("{'environment': 'CartPole-v1'}", "{'algorithm': 'memetic'}", "problems[0].environment", "cart-pole");
    assertRefused("{'environment': 'double-pole', 'episodes': 2}", "{'algorithm': 'memetic'}", "problems[0].episodes",
        "same start");
    assertRefused("{'environment': 'acrobot'}", "{'algorithm': 'mlp'}", "arms[0].algorithm", "gradient");
    assertRefused("{'environment': 'acrobot'}", "{'algorithm': 'memetic', 'without': ['forest']}", "arms[0].without",
        "tables");
    assertRefused("{'dataset': 'iris'}", "{'algorithm': 'cmaes', 'recurrent': true}", "arms[0].recurrent", "episode");
    String model = api.run("""
        {"problems": [{"dataset": "xor"}], "arms": [{"algorithm": "cmaes", "generations": 1}]}""").getFirst()
        .at("/result/modelId").asString();
    assertThat(api.get("/models/" + model + "/episode").expect(409).text()).contains("no episode");
  }

  private void assertRefused(String problem, String arm, String field, String words) {
    var reply = api.post("/experiments", "{'problems': [%s], 'arms': [%s]}".formatted(problem, arm).replace('\'', '"'));
    assertThat(reply.expect(400).badFields()).containsExactly(field);
    assertThat(reply.text()).contains(words);
  }
}
