package dev.neurogrove.dashboard;

import dev.neurogrove.support.ServiceTest;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The service with its dashboard open in a browser. */
abstract class PageTest extends ServiceTest {

  @RegisterExtension
  final Browser browser;

  @TempDir
  Path folder;

  PageTest() {
    this(BrowserProgram.CHROMIUM);
  }

  PageTest(BrowserProgram program) {
    browser = new Browser(program);
  }

  void open(String view) {
    browser.open(port, "/#" + view);
  }

  void openRun(JsonNode run) {
    open("/runs/" + run.get("id").asString());
  }

  void openExperimentOf(JsonNode run) {
    open("/experiments/" + run.get("experimentId").asString());
  }

  /** Waits for the page of an experiment, and gives that experiment. */
  JsonNode shownExperiment() {
    browser.awaitTrue("location.hash.startsWith('#/experiments/')");
    return api.get(browser.url().replaceAll(".*#|\\?.*", "")).expect(200).json();
  }

  static String card(String title) {
    return "section[aria-label='" + title + "']";
  }

  static String field(String name) {
    return "[name='" + name + "']";
  }

  static String percent(JsonNode share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share.asDouble());
  }
}
