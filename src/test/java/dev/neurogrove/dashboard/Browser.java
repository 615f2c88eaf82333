package dev.neurogrove.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.logging.Level;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * A headless Chromium for a test class, with a new tab for each test. Every action waits until it can be done. A test
 * fails if it leaves an error in the console, and a failed one leaves a screenshot in target/browser.
 */
final class Browser implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {

  private static final Path FOLDER = Path.of("target", "browser").toAbsolutePath();

  private ChromeDriver driver;
  private Path downloads;

  @Override
  public void beforeEach(ExtensionContext context) throws IOException {
    if (driver == null) {
      start();
    }
    driver.switchTo().newWindow(WindowType.TAB);
    resize(1280);
  }

  private void start() throws IOException {
    ChromeOptions options = new ChromeOptions().setBinary(Tools.require("chromium").toFile()).addArguments("--headless",
        "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
        "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    downloads = Files.createTempDirectory(Files.createDirectories(FOLDER), "downloads");
    options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString(),
        "profile.default_content_setting_values.automatic_downloads", 1));
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
    // Given both programs, Selenium downloads neither.
    driver = new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(Tools.require("chromedriver").toFile()).build(),
        options);
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    if (driver == null) {
      return;
    }
    if (context.getExecutionException().isPresent()) {
      Files.write(FOLDER.resolve(context.getRequiredTestMethod().getName() + ".png"),
          driver.getScreenshotAs(OutputType.BYTES));
    }
    List<String> errors = takeConsoleErrors();
    driver.close();
    driver.switchTo().window(driver.getWindowHandles().iterator().next());
    assertThat(errors).as("errors in the console").isEmpty();
  }

  @Override
  public void afterAll(ExtensionContext context) {
    if (driver != null) {
      driver.quit();
    }
  }

  /** Chromium reports every refused request in the console. Nothing else may be there. */
  void expectRefusals(String statuses) {
    assertThat(takeConsoleErrors()).isNotEmpty().allMatch(line -> line.matches(".*status of (" + statuses + ").*"));
  }

  private List<String> takeConsoleErrors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE)).map(LogEntry::getMessage).toList();
  }

  void open(int port, String path) {
    driver.get("http://127.0.0.1:" + port + path);
  }

  void reload() {
    driver.navigate().refresh();
  }

  String url() {
    return driver.getCurrentUrl();
  }

  void resize(int width) {
    driver.executeCdpCommand("Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Clicks the first visible button, link, summary or label with this text inside what the selector matches. */
  void click(String within, String text) {
    retry("click on " + text, () -> {
      ((WebElement) script("""
          const found = [...document.querySelectorAll(`:is(${arguments[0]}) :is(button, a, summary, label)`)]
            .find(element => element.checkVisibility() && element.textContent.trim() === arguments[1]);
          found.scrollIntoView({block: 'center'});
          return found;""", within, text)).click();
      return true;
    });
  }

  /** Replaces a field's text, and leaves the field. */
  void type(String selector, String text) {
    send(selector, Keys.chord(Keys.CONTROL, "a"), text, Keys.TAB);
  }

  void send(String selector, CharSequence... keys) {
    retry("keys to " + selector, () -> {
      driver.findElement(By.cssSelector(selector)).sendKeys(keys);
      return true;
    });
  }

  void choose(String selector, String option) {
    retry("option " + option, () -> {
      driver.findElements(By.cssSelector(selector + " option")).stream()
          .filter(each -> each.getText().equals(option)).findFirst().orElseThrow().click();
      return true;
    });
  }

  /** Waits until the shown text of all that the selector matches has each of these parts, and gives it. */
  String awaitText(String selector, String... parts) {
    return (String) await(selector + " with " + List.of(parts), () -> script("""
        return [...document.querySelectorAll(arguments[0])].filter(element => element.checkVisibility())
          .map(element => element.innerText).join('\\n');""", selector),
        text -> !text.toString().isEmpty() && List.of(parts).stream().allMatch(text.toString()::contains));
  }

  /** Waits for a JavaScript expression to be true. */
  void awaitTrue(String expression) {
    await(expression, () -> script("return Boolean(" + expression + ")"), Boolean.TRUE::equals);
  }

  Object script(String code, Object... arguments) {
    return driver.executeScript(code, arguments);
  }

  /** Gives a finished download, and removes it. */
  byte[] download(String name) throws IOException {
    Path file = downloads.resolve(name);
    retry("download of " + name, () -> Files.size(file) > 0);
    byte[] content = Files.readAllBytes(file);
    Files.delete(file);
    return content;
  }

  private void retry(String what, Callable<Boolean> action) {
    await(what, action, Boolean.TRUE::equals);
  }

  private <T> T await(String what, Callable<T> probe, Predicate<T> condition) {
    try {
      return Awaitility.await(what).pollInSameThread().pollDelay(Duration.ZERO).pollInterval(Duration.ofMillis(100))
          .atMost(Duration.ofMinutes(2)).ignoreExceptions().until(probe, condition);
    } catch (ConditionTimeoutException e) {
      throw new AssertionError("No " + what + " on this page:\n" + script("return document.body.innerText"), e);
    }
  }
}
