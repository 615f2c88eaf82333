package dev.neurogrove.dashboard;

import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import dev.neurogrove.support.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DashboardTest extends ServiceTest {

  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @RegisterExtension
  static final Browser browser = new Browser();

  @TempDir
  Path folder;

  @Test
  void leadsFromAFileToAPredictionAndShowsNamesAsText() throws IOException {
    Path file = Files.writeString(folder.resolve("table.csv"), IntStream.range(0, 80)
        .mapToObj(i -> "%d;%s;%d\n".formatted(i % 10, i % 10 < 5 ? "plain" : MARKUP, i * 7 % 13))
        .collect(joining("", "width;kind;" + MARKUP + "\n", "")));
    browser.open(port, "/#/datasets");
    browser.click("main", "Name and reading options");
    browser.type("[name=name]", MARKUP);
    browser.send("[type=file]", file.toString());
    browser.awaitText("h1", MARKUP);
    browser.awaitText(card("How it was read"), "Semicolon");
    browser.awaitText(card("Columns"), "plain (40)", MARKUP + " (40)");
    browser.awaitText(card("Rows") + " tbody", MARKUP);
    assertNoMarkupTookEffect();

    browser.click("main", "New experiment");
    browser.choose("[name='problems[0].targets']", "kind");
    browser.choose("[name='arms[0].algorithm']", "mlp");
    browser.type("[name='arms[0].name']", MARKUP);
    browser.type("[name=repetitions]", "2");
    browser.type("[name=seed]", "1");
    browser.awaitText(".findings", "Classifies kind from 2 inputs");
    browser.click("main", "Start 2 runs");
    browser.awaitText(".page-head", "Succeeded", MARKUP);
    browser.awaitText(card("Learning curves") + " .legend", MARKUP, "%");
    browser.awaitText(card("Ranking") + " tbody", MARKUP);
    assertNoMarkupTookEffect();
    browser.click("main", "runs.csv");
    assertThat(new String(browser.download("runs.csv"), UTF_8).lines()).hasSize(3);

    browser.click(card("Runs"), MARKUP + " #1");
    browser.awaitText(".confusion", MARKUP, "plain");
    browser.awaitText(card("Decision regions") + " .legend", MARKUP);
    browser.awaitTrue("document.querySelector('.diagram img').naturalWidth > 0");
    browser.type("[name='rows[0].width']", "9");
    browser.click("main", "Predict");
    browser.awaitText("output", MARKUP);
    browser.send("[name='rows[0].width']", Keys.chord(Keys.CONTROL, "a"), "0", Keys.ENTER);
    browser.awaitText("output", "plain");
    assertNoMarkupTookEffect();
  }

  private static void assertNoMarkupTookEffect() {
    assertThat(browser.script("return document.querySelectorAll('img[src=x], [onerror]').length")).isEqualTo(0L);
  }

  @Test
  void putsErrorsBesideTheirFieldsAndShowsACommandThatWorks() throws Exception {
    browser.open(port, "/#/new?preset=deep-sanity");
    browser.type("[name=repetitions]", "0");
    browser.type("[name='arms[0].hiddenLayers']", "3, 0");
    browser.click("main", "Start");
    browser.awaitText("[data-path=repetitions] .field-error");
    browser.awaitText("[data-path='arms[0].hiddenLayers'] .field-error");
    browser.awaitTrue("document.activeElement.name === 'arms[0].hiddenLayers'");

    browser.type("[name='arms[0].hiddenLayers']", "3, 2");
    browser.type("[name=repetitions]", "1");
    browser.type("[name=name]", "it's \"$HOME\"");
    browser.awaitTrue("!document.querySelector('[aria-invalid]')");
    browser.expectRefusals("400");

    String command = browser.awaitText("aside pre", "HOME");
    JsonNode experiment = JsonMapper.shared().readTree(Shell.run(folder, command));
    assertThat(experiment.get("name").asString()).isEqualTo("it's \"$HOME\"");
    assertThat(experiment.at("/spec/arms/0/hiddenLayers")).hasToString("[3,2]");
  }

  @Test
  void followsCancelsAndDeletesAnExperiment() {
    String id = api.submit(onIris(1, ENDLESS));
    browser.open(port, "/#/experiments/" + id);
    browser.awaitText(".page-head", "Running", "left");
    browser.awaitText(".legend", "(so far)");
    browser.click(card("Runs"), "mlp #0");
    String early = browser.awaitText(".below", "Generation");
    browser.awaitTrue("document.querySelector('.below').innerText !== `" + early + "`");

    browser.click("body > header", "Experiments");
    String row = "li[data-key='" + id + "']";
    browser.awaitTrue("document.querySelector(`" + row + " progress`).value > 0");
    browser.click(row, "Cancel");
    browser.click("dialog", "Stop the runs");
    browser.awaitText(row, "Cancelled");
    browser.click(row, "Delete");
    browser.click("dialog", "Delete");
    browser.awaitTrue("!document.querySelector(`" + row + "`)");
    api.get("/experiments/" + id).expect(404);

    browser.open(port, "/#/experiments/" + id);
    browser.awaitText("h1", "Not found");
    browser.expectRefusals("404");
  }

  @Test
  void ranksTheArmsAsTheSummaryDoesAndKeepsChoicesInTheUrl() {
    String id = api.submit(json("""
        {'problems': [{'dataset': 'xor'}, {'dataset': 'iris'}], 'repetitions': 8, 'seed': 1, 'arms': [
          {'name': 'idle', 'algorithm': 'sedeenn', 'populationSize': 5, 'generations': 1},
          {'name': 'trained', 'algorithm': 'mlp', 'epochs': 100}]}"""));
    api.await(id);
    double mean = api.get("/experiments/" + id + "/summary").json().at("/groups/3/trainError/mean").asDouble();
    browser.open(port, "/#/experiments/" + id);
    browser.click("main", "iris");
    browser.click(card("Ranking"), "Training");
    browser.click(card("Learning curves"), "Evaluations");

    browser.reload();

    String best = card("Ranking") + " > .stack tbody tr:first-child";
    browser.awaitText(best, "trained", String.format(Locale.ROOT, "%.1f%%", 100 * mean));
    browser.awaitText(best + " .significant", "idle");
    browser.awaitText(card("Layer change"), "idle", "Layer 4");
    browser.send(".chart", Keys.ARROW_LEFT);
    browser.awaitText(".legend", " evaluations");
    browser.click(card("Runs"), "Next");
    assertThat(browser.awaitText(card("Runs") + " tbody", "trained #7")).doesNotContain("idle");
  }

  @Test
  void ranksAnArmThatLearnsTheValidationRowsByItsExpectedError() {
    JsonNode run = api.run(onIris(1, "{'algorithm': 'memetic', 'effort': 0.002}", QUICK)).getFirst();
    browser.open(port, "/#/experiments/" + run.get("experimentId").asString());
    browser.awaitText(card("Runs") + " thead", "Expected");
    browser.click(card("Ranking"), "Validation");
    browser.awaitText(card("Ranking"), "learned these rows: memetic");
    browser.click(card("Ranking"), "Expected");
    browser.awaitText(card("Ranking") + " tbody", "memetic",
        String.format(Locale.ROOT, "%.1f%%", 100 * run.at("/result/estimatedError").asDouble()));
  }

  @Test
  void asksForAFileAgainThatWasMendedAfterARefusal() throws IOException {
    Path file = Files.writeString(folder.resolve("short-row.csv"), "a,b\n1,2\n3\n4,5\n");
    Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000_000_000L));
    browser.open(port, "/#/datasets");
    browser.send("[type=file]", file.toString());
    browser.awaitText("form", "line 3 has 1 cell");
    browser.expectRefusals("400");
    Files.writeString(file, "a,b\n1,2\n3,9\n4,5\n");
    browser.click("form > .actions", "Upload");
    browser.awaitText("form", "Choose it again");
    browser.send("[type=file]", file.toString());
    browser.awaitText("h1", "short-row");
  }

  @Test
  void plotsNumbersAndThinsALongRun() {
    JsonNode run = api.run(json("{'problems': [{'dataset': 'mackey-glass'}], 'arms': [{'algorithm': 'mlp', "
        + "'hiddenLayers': [], 'epochs': 3000, 'epochsPerGeneration': 1}]}")).getFirst();
    browser.open(port, "/#/runs/" + run.get("id").asString());
    browser.awaitText(card("Learning curve"), "One generation in 5", "Training");
    browser.awaitText(card("Predicted against actual"), "The largest error");
    browser.click("main", "Take a test row");
    browser.awaitText(".answer", "Predicted x(t+84)", "Row");
  }

  @Test
  void showsTheModelThatIsChosenFromTheFront() {
    JsonNode run = api.run(onIris(1, "{'algorithm': 'memetic', 'effort': 0.002}")).getFirst();
    JsonNode smallest = run.at("/result/front/0");
    browser.open(port, "/#/runs/" + run.get("id").asString());
    browser.awaitText(card("Downloads"), run.at("/result/modelId").asString());
    browser.click(card("Error against size"), smallest.get("connections").toString());
    browser.awaitText(card("Downloads"), smallest.get("modelId").asString());
    assertThat(browser.url()).endsWith("?model=" + smallest.get("modelId").asString());
  }

  @Test
  void everyViewFitsAPhoneInTheOtherTheme() {
    JsonNode run = api.run(json("{'problems': [{'dataset': 'glass'}], 'arms': [" + QUICK + "]}")).getFirst();
    browser.resize(360);
    browser.open(port, "/");
    Object before = browser.script("return getComputedStyle(document.body).color");
    browser.click("body > header", "Theme");
    for (String view : List.of("/new?preset=neural-diversity", "/experiments/" + run.get("experimentId").asString(),
        "/runs/" + run.get("id").asString(), "/datasets", "/datasets/glass", "/")) {
      browser.open(port, "/#" + view);
      browser.reload();
      browser.awaitTrue("document.querySelector('main h1') && !document.querySelector('.loading')");
      assertThat(browser.script("return document.documentElement.scrollWidth")).as(view)
          .matches(width -> (long) width <= 360);
    }
    assertThat(browser.script("return getComputedStyle(document.body).color")).isNotEqualTo(before);
    browser.click("body > header", "Theme");
  }

  @Test
  void swaggerUiSubmitsAnExample() {
    SwaggerUi swagger = new SwaggerUi(browser, port);
    assertThat(api.await(swagger.submitExample()).get("state").asString()).isEqualTo("succeeded");
  }

  static String card(String title) {
    return "section[aria-label='" + title + "']";
  }
}
