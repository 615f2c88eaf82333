package dev.neurogrove.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The way from a file to a prediction, which each browser takes. */
abstract class MainPathTest extends PageTest {

  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  MainPathTest(BrowserProgram program) {
    super(program);
  }

  @Test
  void leadsFromAFileToAPredictionAndShowsNamesAsText() throws IOException {
    Path file = Files.writeString(folder.resolve("table.csv"), IntStream.range(0, 80)
        .mapToObj(i -> "%d.%d;%s;%d\n".formatted(i % 10, i / 10, i % 10 < 5 ? "plain" : MARKUP, i * 7 % 13))
        .collect(joining("", "width;kind;" + MARKUP + "\n", "")));
    open("/datasets");
    browser.click("main", "Name and reading options");
    browser.type(field("name"), MARKUP + getClass().getSimpleName());
    browser.send("[type=file]", file.toString());
    browser.awaitText("h1", MARKUP);
    browser.awaitText(card("How it was read"), "Semicolon");
    browser.awaitText(card("Columns"), "plain (40)", MARKUP + " (40)");
    browser.awaitText(card("Rows") + " tbody", MARKUP);
    assertNoMarkupTookEffect();

    browser.click("main", "New experiment");
    browser.choose(field("problems[0].targets"), "kind");
    browser.choose(field("arms[0].algorithm"), "mlp");
    browser.type(field("arms[0].name"), MARKUP);
    browser.type(field("repetitions"), "2");
    browser.type(field("seed"), "1");
    browser.reload();
    browser.awaitText(".findings", "Classifies kind from 2 inputs");
    browser.click("main", "Start 2 runs");
    browser.awaitText(".page-head", "Succeeded", MARKUP);
    browser.awaitText(card("Learning curves") + " .legend", MARKUP, "%");
    browser.awaitText(card("Ranking") + " tbody", MARKUP);
    assertNoMarkupTookEffect();
    browser.click("main", "runs.csv");
    assertThat(new String(browser.download(".*-runs.csv"), UTF_8).lines()).hasSize(3);

    browser.click(card("Runs"), MARKUP + " #1");
    browser.awaitText(".confusion", MARKUP, "plain");
    browser.awaitText(card("Decision regions") + " .legend", MARKUP);
    browser.awaitTrue("document.querySelector('.diagram img').naturalWidth > 0");
    browser.type(field("rows[0].width"), "9");
    browser.awaitText(".answer output", MARKUP);
    browser.type(field("rows[0].width"), "0");
    browser.awaitText(".answer output", "plain");
    assertNoMarkupTookEffect();
  }

  private void assertNoMarkupTookEffect() {
    assertThat(browser.script("return document.querySelectorAll('img[src=x], [onerror]').length")).isEqualTo(0L);
  }
}
