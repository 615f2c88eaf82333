package dev.neurogrove.platform.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The process of the embedded server, which is no child of ours. */
final class ServerProcess {

  private static final String PID_FILE = "postmaster.pid";
  private static final int PATIENCE_SECONDS = 20;

  private ServerProcess() {}

  static Optional<ProcessHandle> find(Path data) throws IOException {
    try {
      // After a reboot the number may belong to any process, so the command line must name this directory.
      return Files.readAllLines(data.resolve(PID_FILE)).stream().limit(1).filter(line -> line.matches("\\d{1,18}"))
          .findFirst().flatMap(pid -> ProcessHandle.of(Long.parseLong(pid))).filter(process -> serves(process, data));
    } catch (NoSuchFileException _) {
      return Optional.empty();
    }
  }

  /** The server outlives a service that was killed. Whoever holds the data directory's lock may end it. */
  static void end(Path data) throws IOException {
    find(data).ifPresent(server -> stop(server, data));
    Files.deleteIfExists(data.resolve(PID_FILE));
  }

  private static boolean serves(ProcessHandle process, Path data) {
    Optional<String> command = process.info().commandLine();
    return command.filter(line -> line.contains(" -D " + data)).isPresent();
  }

  private static void stop(ProcessHandle server, Path data) {
    List<ProcessHandle> sessions = server.children().toList();
    server.destroy();
    if (!ends(server, data)) {
      // A client of someone else's holds up the polite shutdown. The write-ahead log makes the other kind safe.
      server.destroyForcibly();
      sessions.forEach(ProcessHandle::destroyForcibly);
      ends(server, data);
    }
  }

  /** Asks for the command line, since a dead server that nobody reaps still counts as alive. */
  private static boolean ends(ProcessHandle server, Path data) {
    for (int tenth = 0; tenth < 10 * PATIENCE_SECONDS && serves(server, data); tenth++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
    }
    return !serves(server, data);
  }
}
