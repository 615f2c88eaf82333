package dev.neurogrove.dashboard;

import static dev.neurogrove.dashboard.PageTest.card;
import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.KeyedServiceTest;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class KeyedDashboardTest extends KeyedServiceTest {

  @RegisterExtension
  static final Browser browser = new Browser(BrowserProgram.CHROMIUM);

  @Test
  void aNewcomerGetsAResultWithItsPictureAndDownloads() throws IOException {
    browser.open(port, "/");
    giveKey("needs a key", "wrong");
    giveKey("does not know that key", READ);
    browser.click("main", "Run a first study");
    giveKey("takes a write key", WRITE);
    browser.expectRefusals("401|403");

    browser.awaitText(".page-head", "Succeeded");
    browser.click(card("Ranking"), "Open");
    browser.awaitTrue("document.querySelector('.diagram img').naturalWidth > 0");
    browser.click("main", "ONNX");
    String model = browser.awaitText(card("Downloads") + " code").lines().findFirst().orElseThrow();
    assertThat(browser.download("iris-.*-" + model.substring(0, 8) + ".onnx"))
        .isEqualTo(api.get("/models/" + model + "/model.onnx", bearer(READ)).expect(200).bytes());
    assertThat(browser.script("return performance.getEntries().map(entry => entry.name).join() + location.href"))
        .asString().contains("diagram.svg").doesNotContain(READ, WRITE);
  }

  @Test
  void aReadKeyGetsLiveUpdates() {
    String id = api.post("/experiments", onIris(1, ENDLESS), bearer(WRITE)).expect(202).json().get("id").asString();
    browser.open(port, "/#/experiments/" + id);
    giveKey("needs a key", READ);
    browser.awaitText(".page-head", "Running");
    api.post("/experiments/" + id + "/cancel", "", bearer(WRITE)).expect(200);
    browser.awaitText(".page-head", "Cancelled");

    browser.click("body > header", "Forget key");
    browser.awaitText("dialog", "needs a key");
    browser.click("dialog", "Go back");
    browser.awaitText("main", "needs a key");
    browser.expectRefusals("401");
  }

  @Test
  void aMistypedKeyLeavesTheKeptOneAndForgettingReachesEveryTab() {
    browser.open(port, "/");
    browser.click("dialog", "Keep it on this device after the tab closes");
    giveKey("needs a key", READ);
    browser.click("main", "Run a first study");
    giveKey("takes a write key", "mistyped");
    browser.awaitText("dialog", "does not know that key");
    browser.click("dialog", "Go back");
    browser.expectRefusals("401|403");
    browser.reload();
    browser.click("main", "Run a first study");
    giveKey("takes a write key", WRITE);
    browser.awaitText(".page-head", "Iris");

    Runnable toFirstTab = browser.newTab();
    browser.open(port, "/");
    browser.awaitText(".experiments", "Iris");
    browser.click("body > header", "Forget key");
    browser.awaitText("dialog", "needs a key");
    browser.expectRefusals("401|403");
    toFirstTab.run();
    browser.awaitText("dialog", "needs a key");
    browser.takeRefusals("401|403");
  }

  @Test
  void swaggerUiSubmitsOnceItIsAuthorized() {
    SwaggerUi swagger = new SwaggerUi(browser, port);
    swagger.authorize(WRITE);
    api.get("/experiments/" + swagger.submitExample(), bearer(READ)).expect(200);
  }

  private static void giveKey(String reason, String key) {
    browser.awaitText("dialog", reason);
    browser.send("dialog [name=key]", key, Keys.ENTER);
  }
}
