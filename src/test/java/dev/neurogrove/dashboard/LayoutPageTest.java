package dev.neurogrove.dashboard;

import static dev.neurogrove.support.Bodies.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LayoutPageTest extends PageTest {

  private static final String LONG_NAME = "an_arm_whose_name_goes_on".repeat(4);

  @Test
  void everyViewFitsAPhoneInTheOtherThemeAndCutNamesHaveATooltip() {
    List<JsonNode> runs =
        api.run(json("{'name': '%s', 'problems': [{'dataset': 'glass'}, {'environment': 'pendulum'}], "
            + "'arms': [{'name': '%<s', 'algorithm': 'sedeenn', 'populationSize': 10, 'generations': 2}]}")
            .formatted(LONG_NAME));
    browser.resize(360);
    open("/");
    Object before = browser.script("return getComputedStyle(document.body).color");
    browser.click("body > header", "Theme");
    for (String view : List.of("/new?preset=neural-diversity", "/runs/" + runs.get(0).get("id").asString(),
        "/runs/" + runs.get(1).get("id").asString(), "/datasets", "/datasets/glass", "/models", "/storage", "/",
        "/experiments/" + runs.get(0).get("experimentId").asString())) {
      browser.script("document.querySelector('main').replaceChildren()");
      open(view);
      browser.awaitTrue("document.querySelector('main h1') && !document.querySelector('.loading')");
      assertThat(browser.script("return document.documentElement.scrollWidth")).as(view)
          .matches(width -> (long) width <= 360);
    }
    browser.hover(card("Ranking") + " .named .cut");
    browser.awaitTrue("document.querySelector('.cut[title=" + LONG_NAME + "]')");
    browser.reload();
    assertThat(browser.script("return getComputedStyle(document.body).color")).isNotEqualTo(before);
    browser.click("body > header", "Theme");
  }

  @Test
  void swaggerUiOpensWithTheStepsAndSubmitsAnExample() {
    SwaggerUi swagger = new SwaggerUi(browser, port);
    browser.awaitText(".info ol", "Submit", "Wait", "Read", "Use");
    assertThat(browser.awaitText(".opblock-tag")).startsWith("Experiments");
    assertThat(api.await(swagger.submitExample()).get("state").asString()).isEqualTo("succeeded");
  }
}
