package dev.neurogrove.dashboard;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Shell;
import java.time.LocalDateTime;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class FormPageTest extends PageTest {

  @Test
  void putsErrorsBesideTheirFieldsAndShowsACommandThatWorks() throws Exception {
    open("/new?preset=deep-sanity");
    browser.type(field("repetitions"), "0");
    browser.type(field("arms[0].hiddenLayers"), "3, 0");
    browser.click("main", "Start");
    browser.awaitText("[data-path=repetitions] .field-error");
    browser.awaitText("[data-path='arms[0].hiddenLayers'] .field-error");
    browser.awaitTrue("document.activeElement.name === 'arms[0].hiddenLayers'");

    browser.type(field("arms[0].hiddenLayers"), "3, 2");
    browser.type(field("repetitions"), "1");
    browser.type(field("name"), "it's \"$HOME\"");
    browser.awaitTrue("!document.querySelector('[aria-invalid]')");
    browser.expectRefusals("400");

    String command = browser.awaitText("aside pre", "HOME");
    JsonNode experiment = JsonMapper.shared().readTree(Shell.run(folder, command));
    assertThat(experiment.get("name").asString()).isEqualTo("it's \"$HOME\"");
    assertThat(experiment.at("/spec/arms/0/hiddenLayers")).hasToString("[3,2]");
  }

  @Test
  void keepsTheDraftThroughBackAndAReload() {
    open("/new");
    browser.click("main", "More settings");
    browser.type(field("arms[0].stop.seconds"), "77");
    browser.click(".findings", "this data set");
    browser.awaitText("h1", "iris");
    browser.back();
    browser.awaitValue(field("arms[0].stop.seconds"), "77");

    browser.send(field("name"), "half typed");
    browser.reload();
    browser.awaitValue(field("name"), "half typed");
    browser.awaitText("[data-path='arms[0].stop.seconds']", "Seconds");

    browser.click("body > header", "Experiments");
    browser.click("main", "New experiment");
    browser.awaitValue(field("name"), "");
  }

  @Test
  void startsOneExperimentThoughTheAnswerIsLostAndNoneOnEnter() {
    String name = UUID.randomUUID().toString();
    open("/new");
    browser.choose(field("arms[0].algorithm"), "mlp");
    browser.type(field("name"), name);
    browser.send(field("arms[0].name"), "first", Keys.ENTER);
    browser.type(field("arms[0].epochs"), "3");
    browser.loseNextAnswer();
    browser.click("main", "Start 1 run");
    browser.awaitText("aside", "does not answer");
    browser.click("main", "Start 1 run");

    assertThat(shownExperiment().at("/spec/arms/0/epochs").asInt()).isEqualTo(3);
    assertThat(api.items("/experiments")).filteredOn(each -> each.get("name").asString().equals(name)).hasSize(1);
  }

  @Test
  void keepsFurtherTargetsAndAnArmsNameThroughOtherChanges() {
    open("/new");
    browser.choose(field("problems[0].targets"), "sepal_length");
    browser.click("main", "Split, inputs and forecast");
    browser.click("[data-path='problems[0].targetsFurther']", "petal_width");
    browser.choose(field("problems[0].targets"), "sepal_width");
    browser.type(field("arms[0].name"), "mine");
    browser.choose(field("arms[0].algorithm"), "mlp");

    browser.awaitText("aside pre", json("'targets': ['sepal_width', 'petal_width']"),
        json("{'algorithm': 'mlp', 'name': 'mine'}"));
  }

  @Test
  void copiesOnlyWhatTheUserChose() {
    String id = api.submit(json("{'problems': [{'dataset': 'iris', 'ignore': ['sepal_width']}], 'arms': [%s]}")
        .formatted(json(QUICK)));
    open("/experiments/" + id);
    browser.click("main", "Edit a copy");
    browser.awaitText(".findings", "from 3 inputs");
    browser.click("main", "Split, inputs and forecast");
    browser.click("[data-path='problems[0].ignore']", "sepal_width");
    browser.awaitText(".findings", "from 4 inputs");
    browser.choose(field("problems[0].dataset"), "xor");
    browser.click("main", "Start 1 run");

    JsonNode copy = shownExperiment();
    assertThat(copy.get("name").asString()).isEqualTo("sedeenn on xor");
    assertThat(copy.at("/spec/arms/0/populationSize").asInt()).isEqualTo(10);
  }

  @Test
  void forecastsByATimeInTwoColumnsAndPlotsItOverRealDates() {
    LocalDateTime start = LocalDateTime.of(2024, 3, 1, 0, 0);
    String table = IntStream.range(0, 240).mapToObj(hour -> "%tF,%<tT,%.3f\n".formatted(start.plusHours(hour),
        20 + 5 * Math.sin(hour * Math.PI / 12) + hour % 7 / 10.0)).collect(joining("", "Date,Time,load\n", ""));
    open("/new?dataset=" + api.post("/datasets", table).expect(201).json().get("id").asString());
    browser.choose(field("problems[0].targets"), "load");
    browser.click("main", "Split, inputs and forecast");
    browser.choose(field("problems[0].time"), "Date");
    browser.type(field("problems[0].horizon"), "1, 6");
    browser.click("[data-path='problems[0].timeFurther']", "Time");
    browser.choose(field("arms[0].algorithm"), "mlp");
    browser.type(field("arms[0].epochs"), "20");
    browser.awaitText(".findings", "Forecasts load 1 and 6 steps ahead");
    browser.click("main", "Start 1 run");

    assertThat(shownExperiment().at("/spec/problems/0/time")).hasToString(json("['Date','Time']"));
    browser.takeRefusals("400");
    browser.click(card("Runs"), "mlp #0");
    browser.choose(card("Forecast against actual") + " select", "load, 6 steps ahead");
    browser.awaitText(card("Forecast against actual") + " .legend", "Forecast, 6 steps ahead");
    browser.send(card("Forecast against actual") + " .chart", Keys.ARROW_LEFT);
    browser.awaitText(card("Forecast against actual") + " .legend", "2024-03-10 22:00");
  }

  @Test
  void hasAFieldForEverySettingThatTheApiDescribes() {
    open("/new");
    browser.awaitText("aside", "Repetitions");
    Object lacking = browser.script(
        """
            const { loadSchemas } = await import('./dashboard/api/schema.js');
            const { spec: { problems: _, arms: __, ...study }, problems, arms } = await loadSchemas();
            const lacking = (prefix, properties) => Object.entries(properties).flatMap(([name, inner]) =>
              inner.properties ? lacking(`${prefix}${name}.`, inner.properties)
                : document.querySelector(`[data-path='${prefix}${name}']`) ? [] : [prefix + name]);
            const each = (prefix, menu, schemas) => Object.entries(schemas).flatMap(([choice, schema]) => {
              const control = document.querySelector(`[name='${prefix}${menu}']`);
              control.value = choice;
              control.dispatchEvent(new Event('change'));
              return lacking(prefix, schema.properties);
            });
            return [...lacking('', study), ...each('arms[0].', 'algorithm', arms), ...each('problems[0].', 'kind', problems)];
            """);
    assertThat(lacking).hasToString("[]");
    browser.takeRefusals("400");
  }

  @Test
  void aListOfOneLagIsNotShownAsACount() {
    String id =
        api.submit(json("{'problems': [{'dataset': 'mackey-glass', 'task': 'forecast', 'lags': [12]}], 'arms': [%s]}")
            .formatted(json(QUICK)));
    open("/experiments/" + id);
    browser.click("main", "Edit a copy");

    browser.awaitValue(field("problems[0].lags"), "[12]");
  }

  @Test
  void takesAWholeRequestAsJson() {
    open("/new");
    browser.click("aside", "Edit as JSON");
    browser.type("dialog textarea", onIris(3, QUICK));
    browser.click("dialog", "Put it into the form");
    browser.awaitValue(field("arms[0].generations"), "5");
    browser.awaitText("aside", "Start 3 runs");
  }
}
