package dev.neurogrove.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Runs commands as a user would paste them, except that any failure, or any refusal that curl gets, ends them. */
public final class Shell {

  private static final String STRICT = """
      set -euo pipefail
      shopt -s inherit_errexit
      curl() { command curl --silent --show-error --fail-with-body --noproxy '*' "$@"; }
      """;

  private Shell() {}

  /** Gives what the commands printed. */
  public static String run(Path folder, String commands) throws IOException, InterruptedException {
    Tools.require("curl");
    Path output = folder.resolve("shell.out");
    Path errors = folder.resolve("shell.err");
    Process shell = new ProcessBuilder(Tools.require("bash").toString(), "-c", STRICT + commands)
        .directory(folder.toFile()).redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
    try {
      boolean succeeded = shell.waitFor(Duration.ofMinutes(5)) && shell.exitValue() == 0;
      assertThat(succeeded).as("%s%n%s", Files.readString(output), Files.readString(errors)).isTrue();
      return Files.readString(output);
    } finally {
      shell.descendants().forEach(ProcessHandle::destroy);
      shell.destroy();
    }
  }
}
