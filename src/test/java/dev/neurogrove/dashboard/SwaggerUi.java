package dev.neurogrove.dashboard;

import org.openqa.selenium.Keys;
import tools.jackson.databind.json.JsonMapper;

/** Swagger UI, opened in the browser. */
final class SwaggerUi {

  private static final String SUBMISSION = "[id$=submitExperiment]";

  private final Browser browser;

  SwaggerUi(Browser browser, int port) {
    this.browser = browser;
    browser.open(port, "/swagger-ui.html");
  }

  void authorize(String key) {
    browser.click(".auth-wrapper", "Authorize");
    browser.send(".modal-ux input", key);
    browser.click(".modal-ux", "Authorize");
    browser.click(".modal-ux", "Close");
  }

  /** Tries out the submission with the example that is offered, and gives the experiment's id. */
  String submitExample() {
    browser.send(SUBMISSION + " .opblock-summary-control", Keys.ENTER);
    browser.click(SUBMISSION, "Execute");
    browser.awaitText(SUBMISSION + " .live-responses-table .response .response-col_status", "202");
    String body = browser.awaitText(SUBMISSION + " .live-responses-table .highlight-code pre");
    return JsonMapper.shared().readTree(body).get("id").asString();
  }
}
