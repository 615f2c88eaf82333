package dev.neurogrove.support;

import java.io.IOException;
import java.nio.file.Path;

/** Python with this checkout's package on its path. */
public final class Python {
  public static final Path PACKAGE = Path.of("clients", "python").toAbsolutePath();
  private static final String DEPENDENCIES = "httpx joblib numpy pandas tqdm";

  private Python() {}

  /** The shell's command for it. Skips the test if the package's dependencies or these further modules are absent. */
  public static String command(Path folder, String... modules) throws IOException, InterruptedException {
    Path python = Tools.require("python3");
    String absent = Shell.run(folder, """
        '%s' -c 'import sys, importlib.util
        print(*(name for name in sys.argv[1:] if not importlib.util.find_spec(name)))' %s %s"""
        .formatted(python, DEPENDENCIES, String.join(" ", modules))).strip();
    if (!absent.isEmpty()) {
      throw Tools.lacking("python3 lacks " + absent);
    }
    return "env PYTHONPATH='%s' no_proxy='*' '%s'".formatted(PACKAGE.resolve("src"), python);
  }
}
