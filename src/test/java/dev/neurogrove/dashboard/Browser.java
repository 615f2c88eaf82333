package dev.neurogrove.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A headless browser, with a new tab for each test. It starts once for all test classes. Every action waits until it
 * can be done. A test fails if it leaves an error in the console, and a failed one leaves a screenshot in
 * target/browser.
 */
final class Browser implements BeforeEachCallback, AfterEachCallback {

  private static final Path FOLDER = Path.of("target", "browser").toAbsolutePath();

  private final BrowserProgram program;
  private RemoteWebDriver driver;
  private Path downloads;

  private record Started(RemoteWebDriver driver, String firstTab, Path downloads) implements AutoCloseable {
    @Override
    public void close() {
      driver.quit();
    }
  }

  Browser(BrowserProgram program) {
    this.program = program;
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    Started started = started(context);
    driver = started.driver();
    downloads = started.downloads();
    newTab();
  }

  private Started started(ExtensionContext context) {
    return context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).computeIfAbsent(program, _ -> {
      try {
        Path folder = Files.createTempDirectory(Files.createDirectories(FOLDER), "downloads");
        RemoteWebDriver fresh = program.start(folder);
        return new Started(fresh, fresh.getWindowHandle(), folder);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }, Started.class);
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
    List<String> errors = program.takeErrors(driver);
    String first = started(context).firstTab();
    driver.getWindowHandles().stream().filter(tab -> !tab.equals(first))
        .forEach(tab -> driver.switchTo().window(tab).close());
    driver.switchTo().window(first);
    assertThat(errors).as("errors in the console").isEmpty();
  }

  /** Chromium reports every refused request in the console. Nothing else may be there. */
  void expectRefusals(String statuses) {
    assertThat(takeRefusals(statuses)).isNotEmpty();
  }

  /** As {@link #expectRefusals}, where it depends on timing whether there were any. */
  List<String> takeRefusals(String statuses) {
    List<String> errors = program.takeErrors(driver);
    assertThat(errors).allMatch(line -> line.matches(".*status of (" + statuses + ").*"));
    return errors;
  }

  /** Opens a tab and goes to it. Gives the way back to the present one. */
  Runnable newTab() {
    String present = driver.getWindowHandle();
    driver.switchTo().newWindow(WindowType.TAB);
    resize(1280);
    return () -> driver.switchTo().window(present);
  }

  void open(int port, String path) {
    driver.get("http://127.0.0.1:" + port + path);
    program.watchErrors(driver);
  }

  void back() {
    driver.navigate().back();
  }

  void reload() {
    assertThat(program.takeErrors(driver)).as("errors in the console").isEmpty();
    driver.navigate().refresh();
    program.watchErrors(driver);
  }

  String url() {
    return driver.getCurrentUrl();
  }

  void resize(int width) {
    program.resize(driver, width);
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

  void hover(String selector) {
    WebElement element = driver.findElement(By.cssSelector(selector));
    script("arguments[0].scrollIntoView({block: 'center'})", element);
    new Actions(driver).moveToElement(element).perform();
  }

  /** Replaces a field's text, and leaves the field. */
  void type(String selector, String text) {
    // Firefox holds Control down to the end of a call.
    send(selector, Keys.chord(Keys.CONTROL, "a"));
    send(selector, text, Keys.TAB);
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

  /** Waits until a field holds this. */
  void awaitValue(String selector, String value) {
    await(selector + " holding " + value, () -> script("return document.querySelector(arguments[0]).value", selector),
        value::equals);
  }

  /** The next request that changes something reaches the service, but its answer does not reach the page. */
  void loseNextAnswer() {
    script("""
        const real = fetch;
        window.fetch = async (url, options) => {
          const answer = await real(url, options);
          if (options?.method !== 'POST' || url.includes('validateOnly')) {
            return answer;
          }
          window.fetch = real;
          throw new TypeError('The connection was lost');
        };""");
  }

  /** Waits for a JavaScript expression to be true. */
  void awaitTrue(String expression) {
    await(expression, () -> script("return Boolean(" + expression + ")"), Boolean.TRUE::equals);
  }

  Object script(String code, Object... arguments) {
    return driver.executeScript(code, arguments);
  }

  /** Gives the finished download whose name fits a pattern, and removes it. */
  byte[] download(String name) throws IOException {
    Path file = await("download of " + name, () -> {
      try (Stream<Path> files = Files.list(downloads)) {
        return files.filter(each -> each.getFileName().toString().matches(name) && each.toFile().length() > 0)
            .findFirst();
      }
    }, Optional::isPresent).orElseThrow();
    byte[] content = Files.readAllBytes(file);
    Files.delete(file);
    return content;
  }

  private void retry(String what, Callable<Boolean> action) {
    await(what, action, Boolean.TRUE::equals);
  }

  private <T> T await(String what, Callable<T> probe, Predicate<T> condition) {
    try {
      return Awaitility.await(what).pollInSameThread().pollDelay(Duration.ZERO).pollInterval(Duration.ofMillis(50))
          .atMost(Duration.ofSeconds(Long.getLong("browser.patience", 120))).ignoreExceptions().until(probe, condition);
    } catch (ConditionTimeoutException e) {
      throw new AssertionError("No " + what + " on this page:\n" + script("return document.body.innerText"), e);
    }
  }
}
