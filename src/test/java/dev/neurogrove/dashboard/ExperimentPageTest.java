package dev.neurogrove.dashboard;

import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class ExperimentPageTest extends PageTest {

  private static final String RANKING = card("Ranking") + " > .stack tbody";

  @Test
  void followsCancelsAndDeletesAnExperiment() {
    String id = api.submit(onIris(1, ENDLESS));
    open("/experiments/" + id);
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
    open("/experiments/" + id);
    browser.awaitText(card("Learning curves") + " .legend", "mlp (cancelled)", "%");

    browser.back();
    browser.click(row, "Delete");
    browser.click("dialog", "Delete");
    browser.awaitTrue("!document.querySelector(`" + row + "`)");
    api.get("/experiments/" + id).expect(404);
    open("/experiments/" + id);
    browser.awaitText("h1", "Not found");
    browser.expectRefusals("404");
  }

  @Test
  void ranksByAnyMeasureInItsDirectionAndLeadsBackToWhereTheUserWas() {
    String id = api.submit(json("""
        {'problems': [{'dataset': 'xor'}, {'dataset': 'iris'}], 'repetitions': 8, 'seed': 1, 'arms': [
          {'name': 'idle', 'algorithm': 'sedeenn', 'populationSize': 5, 'generations': 1},
          {'name': 'trained', 'algorithm': 'mlp', 'epochs': 150, 'epochsPerGeneration': 1}]}"""));
    api.await(id);
    JsonNode trained = api.get("/experiments/" + id + "/summary").json().at("/groups/3");
    open("/experiments/" + id);
    browser.click("main", "iris");
    browser.click(card("Ranking"), "Training");
    browser.click(card("Learning curves"), "Evaluations");
    browser.reload();

    String best = RANKING + " tr:first-child";
    browser.awaitText(best, "trained", percent(trained.at("/trainError/mean")));
    browser.awaitText(best + " .significant", "idle");
    browser.awaitText(RANKING + " tr:last-child", "Baseline: commonest class",
        percent(trained.at("/baseline/trainError/mean")));
    browser.choose(card("Ranking") + " select", "Balanced accuracy");
    browser.awaitText(best, "trained", percent(trained.at("/trainBalancedAccuracy/mean")));
    browser.awaitText(best + " .significant", "idle");
    browser.awaitText(card("Layer change"), "idle", "Layer 4");
    browser.awaitText(card("Learning curves"), "this axis is logarithmic");
    browser.send(".chart", Keys.ARROW_LEFT);
    browser.awaitText(".legend", " evaluations");

    browser.click(card("Ranking"), "Every pair of arms");
    browser.click(card("Runs"), "Next");
    assertThat(browser.awaitText(card("Runs"), "Page 2")).doesNotContain("#0");
    browser.click(card("Runs"), "trained #7");
    browser.awaitText("h1", "trained #7");
    browser.back();
    assertThat(browser.awaitText(card("Runs"), "Page 2", "trained")).doesNotContain("#0");
    browser.awaitText(card("Ranking"), "Adjusted p");
    browser.awaitTrue("scrollY > 300");

    browser.click(".page-head", "Delete");
    browser.awaitText("dialog", "for good");
    open("/datasets/iris");
    browser.awaitTrue("!document.querySelector('dialog')");

    browser.back();
    browser.resize(360);
    browser.awaitText(best, "Significantly better than idle");
    browser.awaitTrue("document.querySelector(`" + best + " .narrow-only`).getBoundingClientRect().right < 360");
  }

  @Test
  void ranksAnArmThatLearnsTheValidationRowsByItsEstimate() {
    JsonNode run = api.run(onIris(1, "{'algorithm': 'memetic', 'effort': 0.002}", QUICK)).getFirst();
    openExperimentOf(run);
    browser.awaitText(card("Runs") + " thead", "Estimated");
    browser.click(card("Ranking"), "Validation");
    browser.awaitText(card("Ranking"), "learned these rows: memetic");
    browser.choose(card("Ranking") + " select", "Estimated error rate");
    browser.awaitText(RANKING, "memetic", percent(run.at("/result/estimatedError")));
  }

  @Test
  void saysWhatAReaderMustKnowAndGivesEachTargetItsOwnUnits() {
    List<JsonNode> runs = api.run(json("""
        {'problems': [{'dataset': 'iris', 'targets': ['sepal_length', 'petal_width'], 'split': {'method': 'ordered'}}],
         'arms': [{'algorithm': 'mlp', 'epochs': 1}], 'repetitions': 2, 'seed': 1}"""));
    openExperimentOf(runs.getFirst());
    browser.awaitText(card("Ranking"), "RMSE, sepal_length", "RMSE, petal_width", "the seed’s noise alone",
        "All repetitions test on the same rows");
    openRun(runs.getFirst());
    browser.awaitText(".tiles", " in sepal_length", " in petal_width", "(mean)");
  }

  @Test
  void saysWhenAnArmDoesNotBeatTheBaseline() {
    Random random = new Random(1);
    String noise =
        Stream.generate(() -> "%.3f,%s\n".formatted(random.nextDouble(), random.nextInt(5) == 0 ? "yes" : "no"))
            .limit(200).collect(joining("", "x,outcome\n", ""));
    JsonNode run =
        api.run(json("{'problems': [{'dataset': '%s'}], 'arms': [{'algorithm': 'mlp', 'epochs': 10}], 'seed': 1}")
            .formatted(api.post("/datasets", noise).expect(201).json().get("id").asString())).getFirst();
    openExperimentOf(run);
    browser.awaitText(card("Ranking") + " .notice", "mlp: It does not beat the baseline");
    browser.awaitText(".decisions", "No target was named");
    openRun(run);
    browser.awaitText(".notice", "does not beat the baseline, the commonest class");
  }

  @Test
  void countsARunThatOverflowedAndDoesNotTakeTurnsForFailures(@Autowired JdbcClient database) {
    JsonNode run = api.run(onIris(2, QUICK)).getFirst();
    database.sql(
        "update run set attempts = 2, result = jsonb_set(result::jsonb, '{test}', ?::jsonb)::json where id = ?::uuid")
        .params(json("{'rows': 37, 'error': null, 'overflowed': true}"), run.get("id").asString()).update();
    openExperimentOf(run);
    browser.awaitText(card("Ranking"), "1 overflowed", "In 1 run the network overflowed");
    browser.awaitText(card("Runs") + " tbody tr:first-child", "overflowed");
    openRun(run);
    browser.awaitText(".page-head", "Worked in 2 turns");
    browser.awaitText(".tiles", "Overflowed");
  }

  @Test
  void sweepsASettingAndContinuesTheStudy() {
    open("/new");
    browser.choose(field("arms[0].algorithm"), "mlp");
    browser.click("main", "Sweep");
    browser.choose(field("arms[0].sweep"), "Epochs");
    browser.type(field("arms[0].grid.epochs"), "20, 2");
    browser.click("main", "Start 2 runs");
    browser.awaitText(".page-head", "Succeeded");
    String first = shownExperiment().get("id").asString();
    JsonNode brief = api.get("/experiments/" + first + "/summary").json().at("/groups/1");
    browser.awaitText(RANKING, brief.get("arm").asString());
    browser.send(card("Sweep") + " .chart", Keys.ARROW_LEFT);
    browser.awaitText(card("Sweep") + " .legend", "at epochs 2", percent(brief.at("/testError/mean")));

    browser.click(".page-head", "Continue");
    browser.type(field("repetitions"), "2");
    browser.click("main", "Start 4 runs");
    browser.awaitText(card("Runs"), "taken over", "#1");
    assertThat(api.runs(shownExperiment().get("id").asString())).filteredOn(run -> run.has("reusedFrom")).hasSize(2);
  }

  @Test
  void renamesTagsAndFindsAnExperiment() {
    api.submit(onIris(1, QUICK));
    open("/experiments/" + api.submit(onIris(1, QUICK)));
    browser.click(".page-head", "Rename");
    browser.type("dialog " + field("name"), "A name to search for");
    browser.type("dialog " + field("tags"), "rare-tag, other");
    browser.click("dialog", "Save");
    browser.awaitText("h1", "A name to search for");

    browser.click(".page-head", "rare-tag");
    assertThat(browser.awaitText(".experiments", "A name to search for")).doesNotContain("sedeenn on iris");
    browser.type(field("name"), "no such name");
    browser.awaitText("main", "No experiment matches");
  }

  @Test
  void keepsTwoSweepsOfOneMethodApartAndRanksArmsThatNeverSolve() {
    String arm = "{'algorithm': 'cmaes', 'hiddenLayers': [%d], 'grid': {'generations': [1, 2]}}";
    JsonNode run = api.run(json("{'problems': [{'environment': 'double-pole'}], 'seed': 1, 'arms': [%s, %s, %s]}"
        .formatted(arm.formatted(1), arm.formatted(2), "{'algorithm': 'memetic'}"))).getFirst();

    open("/experiments/" + run.get("experimentId").asString() + "?measure=evaluationsToSolve");

    browser.awaitText(RANKING, "memetic", "cmaes generations=1", "no run");
    browser.awaitText(card("Sweep") + " .legend", "cmaes (1)", "cmaes (2)");
  }

  @Test
  void saysThatARunWaitsForItsClients() {
    open("/new");
    browser.choose(field("problems[0].kind"), "Your own fitness");
    browser.type(field("problems[0].external.inputs"), "3");
    browser.choose(field("arms[0].algorithm"), "neat");
    browser.click("main", "Start 1 run");
    browser.awaitText(".page-head", "Waits for clients");
    browser.awaitText(card("Your clients"), "study(\"" + shownExperiment().get("id").asString());
    browser.awaitText("main", "3 inputs and 1 output");
    browser.click(card("Runs"), "neat #0");
    browser.awaitText(".page-head", "neat #0", "Waits for clients");
  }
}
