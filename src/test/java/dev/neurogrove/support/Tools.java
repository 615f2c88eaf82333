package dev.neurogrove.support;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Programs that some tests need, and that .ci/run installs. */
public final class Tools {

  private Tools() {}

  /** Finds a program on the PATH. Without it the test is skipped, except in CI, where it fails. */
  public static Path require(String name) {
    return Pattern.compile(File.pathSeparator).splitAsStream(System.getenv("PATH"))
        .map(folder -> Path.of(folder, name)).filter(Files::isExecutable).findFirst().orElseGet(() -> {
          String reason = name + " is not on the PATH; .ci/run installs it";
          if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError(reason);
          }
          return abort(reason);
        });
  }
}
