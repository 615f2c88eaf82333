package dev.neurogrove.support;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.opentest4j.TestAbortedException;

/** Programs that some tests need, and that .ci/run installs. */
public final class Tools {

  private Tools() {}

  /** Finds a program on the PATH. */
  public static Path require(String name) {
    return Pattern.compile(File.pathSeparator).splitAsStream(System.getenv("PATH"))
        .map(folder -> Path.of(folder, name)).filter(Files::isExecutable).findFirst()
        .orElseThrow(() -> lacking(name + " is not on the PATH"));
  }

  /** Thrown, it skips the test. In CI the test fails instead. */
  public static TestAbortedException lacking(String what) {
    String reason = what + "; .ci/run installs it";
    if ("true".equals(System.getenv("CI"))) {
      throw new AssertionError(reason);
    }
    return new TestAbortedException(reason);
  }
}
