package dev.neurogrove.dashboard;

import dev.neurogrove.support.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What differs between the browsers. Given both the browser and its driver, Selenium downloads neither. */
enum BrowserProgram {
  CHROMIUM {
    @Override
    RemoteWebDriver start(Path downloads) {
      ChromeOptions options = new ChromeOptions().setBinary(Tools.require("chromium").toFile()).addArguments(
          "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
          "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage");
      if (System.getProperty("user.name").equals("root")) {
        options.addArguments("--no-sandbox");
      }
      options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString(),
          "profile.default_content_setting_values.automatic_downloads", 1));
      options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
      return new ChromeDriver(
          new ChromeDriverService.Builder().usingDriverExecutable(Tools.require("chromedriver").toFile()).build(),
          options);
    }

    @Override
    void resize(RemoteWebDriver driver, int width) {
      // A window cannot be as narrow as a phone.
      ((ChromeDriver) driver).executeCdpCommand("Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
    }

    @Override
    List<String> takeErrors(RemoteWebDriver driver) {
      return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
          .filter(entry -> entry.getLevel().equals(Level.SEVERE)).map(LogEntry::getMessage).toList();
    }
  },

  FIREFOX {
    @Override
    RemoteWebDriver start(Path downloads) {
      FirefoxOptions options = new FirefoxOptions().setBinary(Tools.require("firefox")).addArguments("-headless")
          .addPreference("browser.download.folderList", 2).addPreference("browser.download.dir", downloads.toString());
      return new FirefoxDriver(
          new GeckoDriverService.Builder().usingDriverExecutable(Tools.require("geckodriver").toFile()).build(),
          options);
    }

    @Override
    void resize(RemoteWebDriver driver, int width) {
      driver.manage().window().setSize(new Dimension(width, HEIGHT));
    }

    // Firefox gives WebDriver no console, so the page collects its own errors.
    @Override
    void watchErrors(RemoteWebDriver driver) {
      driver.executeScript("""
          window.errors ??= [];
          addEventListener('error', event => window.errors.push(event.message));
          addEventListener('unhandledrejection', event => window.errors.push(String(event.reason)));""");
    }

    @Override
    List<String> takeErrors(RemoteWebDriver driver) {
      return ((List<?>) driver.executeScript("return window.errors.splice(0)")).stream().map(String::valueOf).toList();
    }
  };

  private static final int HEIGHT = 900;

  abstract RemoteWebDriver start(Path downloads);

  abstract void resize(RemoteWebDriver driver, int width);

  /** Called once a page is open. */
  void watchErrors(RemoteWebDriver driver) {}

  abstract List<String> takeErrors(RemoteWebDriver driver);
}
