package dev.neurogrove.dashboard;

import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

class RunPageTest extends PageTest {

  @Test
  void plotsNumbersAndThinsALongRun() {
    JsonNode run = api.run(json("{'problems': [{'dataset': 'mackey-glass'}], 'arms': [{'algorithm': 'mlp', "
        + "'hiddenLayers': [], 'epochs': 3000, 'epochsPerGeneration': 1}]}")).getFirst();
    openRun(run);
    browser.awaitText(card("Learning curve"), "One generation in 5", "Training");
    browser.awaitText(card("Scores"), "RMSE", "MAE", "baseline: the mean");
    browser.awaitTrue("document.querySelector(`" + card("Predicted against actual") + " canvas`)");
    browser.click("main", "Take a test row");
    browser.awaitText(".answer", "Predicted x(t+84)", "Row", "90% interval");
  }

  @Test
  void showsAndExportsTheModelThatIsChosenFromTheFrontAndKeepsTheRow() throws IOException {
    JsonNode run = api.run(onIris(1, "{'algorithm': 'memetic', 'effort': 0.002}")).getFirst();
    JsonNode result = run.get("result");
    JsonNode other = result.get("front").valueStream()
        .filter(entry -> !entry.get("connections").equals(result.get("connections"))
            && entry.get("inputsUsed").valueStream().anyMatch(result.at("/inputsUsed/0")::equals))
        .findFirst().orElseThrow();
    String model = other.get("modelId").asString();
    String input = field("rows[0]." + result.at("/inputsUsed/0").asString());
    openRun(run);
    browser.awaitText(card("Downloads"), result.get("modelId").asString());
    browser.type(input, "1.25");
    browser.awaitText("[aria-label='The front'] thead", "Inputs", "Bytes", "Operations");
    browser.script("[...document.querySelectorAll('[name=model]')].find(each => each.nextSibling.innerText === "
        + "arguments[0]).click()", other.get("connections").toString());

    browser.awaitText(card("Downloads"), model);
    assertThat(browser.url()).endsWith("?model=" + model);
    browser.awaitValue(input, "1.25");
    browser.awaitText(card("Formula") + " pre", api.get("/models/" + model + "/formula").text().strip());
    String stem = "iris-memetic-0-%sc-%s".formatted(other.get("connections"), model.substring(0, 8));
    browser.click(card("Downloads"), "C");
    assertThat(browser.download(stem + ".c")).isEqualTo(api.get("/models/" + model + "/model.c").bytes());
    List<?> links = (List<?>) browser.script("return [...document.querySelectorAll('.forms a')].map(a => a.href)");
    assertThat(links).hasSize(8).allSatisfy(href -> api.get(href.toString().replaceAll(".*/api/v1", "")).expect(200));
  }

  @Test
  void movesAThresholdAlongTheCurvesAndScoresAFile() throws IOException {
    String table = IntStream.range(0, 300).mapToObj(row -> "%d.5,%d.5,%s\n".formatted(row * 37 % 101, row * 11 % 17,
        row * 37 % 101 + row * 13 % 31 > 90 ? "ill" : "well")).collect(joining("", "dose,noise,state\n", ""));
    String dataset = api.post("/datasets", table).expect(201).json().get("id").asString();
    JsonNode run = api.run(json("{'problems': [{'dataset': '%s'}], 'arms': [{'algorithm': 'mlp', 'hiddenLayers': []}],"
        + " 'seed': 1}").formatted(dataset)).getFirst();
    JsonNode test = run.at("/result/test");
    openRun(run);
    browser.awaitText(".tiles", percent(test.get("error")), "Baseline " + percent(test.at("/baseline/error")));
    browser.awaitText(".confusion tfoot", percent(test.at("/precision/ill")));
    assertThat(browser.awaitText(card("Importance of the inputs") + " .bars", "noise")).startsWith("dose");

    String curves = card("ROC and precision-recall");
    browser.awaitText(curves + " .readings", "Recall\n" + percent(test.at("/recall/ill")));
    browser.send(curves + " [type=range]", Keys.HOME);
    browser.awaitText(curves + " .readings", "Recall\n100.0%", "False positive rate\n100.0%");

    Path file = Files.writeString(folder.resolve("patients.csv"), table);
    browser.click("main", "Predict a file");
    browser.send("dialog [type=file]", file.toString());
    browser.click("dialog", "Options");
    browser.type("dialog " + field("keep"), "noise");
    browser.click("dialog", "Predict");
    assertThat(new String(browser.download("patients-predictions.csv"), UTF_8)).startsWith("noise,").hasLineCount(301);
    browser.click("main", "Predict a file");
    browser.send("dialog [type=file]",
        Files.writeString(folder.resolve("gap.csv"), table.lines().findFirst().orElseThrow() + "\n?,?,?\n").toString());
    browser.click("dialog", "Predict");
    browser.awaitText("dialog", "The predictions are saved", "is missing in 1 row");
    browser.click("dialog", "Close");
    browser.click("main", "Score a labelled file");
    browser.send("dialog [type=file]", file.toString());
    browser.click("dialog", "Score");
    browser.awaitText("dialog", "300 rows", "AUC");
  }

  @Test
  void playsAnEpisodeOfEachEnvironment() {
    List<JsonNode> environments = api.get("/environments").json().get("items").valueStream().toList();
    List<JsonNode> runs = api.run(json("{'problems': [%s], 'arms': [{'algorithm': 'neat', 'populationSize': 10, "
        + "'generations': 1}], 'seed': 1}").formatted(environments.stream()
            .map(each -> "{\"environment\": %s}".formatted(each.get("name"))).collect(joining(", "))));
    assertThat(runs).hasSize(6);
    for (JsonNode run : runs) {
      int steps = api.get("/models/" + run.at("/result/modelId").asString() + "/episode?seed=1").json().get("steps")
          .asInt();
      openRun(run);
      browser.awaitText("h1", run.get("problem").asString());
      browser.awaitText(".tiles", "Test fitness");
      browser.awaitTrue("document.querySelector('.transport input').value > 0");
      String slider = card("Episode") + " [type=range]";
      browser.send(slider, Keys.END);
      browser.awaitText(".readings", "%,d of %<,d".formatted(steps));
      Object end = browser.script("return document.querySelector('.stage').toDataURL()");
      browser.send(slider, Keys.HOME);
      browser.awaitText(".readings", "Step\n0 of");
      assertThat(browser.script("return document.querySelector('.stage').toDataURL()")).isNotEqualTo(end);
    }
    openExperimentOf(runs.getFirst());
    browser.awaitText(card("Ranking"), "highest first", "Test fitness", "Solved");
    browser.awaitText(card("Learning curves") + " .legend", "neat");
  }
}
