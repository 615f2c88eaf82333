package dev.neurogrove.platform.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A copy of {@code sleep} plays the server, so that nothing in its command line names the data directory. */
class ServerProcessTest {

  @Test
  void endsItsOwnServerAndSparesAnotherProcessWithThatNumber(@TempDir Path folder) throws IOException {
    Path home = folder.toRealPath();
    Path binaries = Files.createDirectory(home.resolve("binaries"));
    Path program = Files.copy(Tools.require("sleep"), binaries.resolve("sleep"), StandardCopyOption.COPY_ATTRIBUTES);
    Process server = new ProcessBuilder(program.toString(), "120").start();
    try {
      Path pidFile = Files.writeString(home.resolve("postmaster.pid"), server.pid() + "\n");
      new ServerProcess(home, home.resolve("others")).end();
      assertThat(server.isAlive()).isTrue();

      Files.writeString(pidFile, server.pid() + "\n");
      ServerProcess own = new ServerProcess(home, binaries);
      assertThat(own.find()).contains(server.toHandle());
      own.end();
      assertThat(server.onExit().join().exitValue()).isNotZero();
      assertThat(pidFile).doesNotExist();
    } finally {
      server.destroyForcibly();
    }
  }
}
