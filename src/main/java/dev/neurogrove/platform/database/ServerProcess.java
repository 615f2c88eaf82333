package dev.neurogrove.platform.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * The process of the embedded server, which is no child of ours. The number in its pid file may belong to any process
 * after a reboot. So the process counts only if its program lies among this data directory's own binaries, which
 * Linux, macOS and Windows all tell. Windows tells no command line.
 */
record ServerProcess(Path data, Path binaries) {

  private static final int PATIENCE_SECONDS = 20;

  Optional<ProcessHandle> find() throws IOException {
    try {
      return Files.readAllLines(pidFile()).stream().limit(1).filter(line -> line.matches("\\d{1,18}")).findFirst()
          .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid))).filter(this::serves);
    } catch (NoSuchFileException _) {
      return Optional.empty();
    }
  }

  /** The server outlives a service that was killed. Whoever holds the data directory's lock may end it. */
  void end() throws IOException {
    Optional<ProcessHandle> server = find();
    if (server.isPresent() && !stop(server.get())) {
      throw new IOException("its earlier process, " + server.get().pid() + ", does not end");
    }
    Files.deleteIfExists(pidFile());
  }

  private Path pidFile() {
    return data.resolve("postmaster.pid");
  }

  /** False too for a dead process that nobody reaps, which still counts as alive. */
  private boolean serves(ProcessHandle process) {
    return process.info().command().filter(program -> Path.of(program).normalize().startsWith(binaries)).isPresent();
  }

  private boolean stop(ProcessHandle server) {
    List<ProcessHandle> sessions = server.children().toList();
    server.destroy();
    if (!ends(server)) {
      // A client of someone else's holds up the polite shutdown. The write-ahead log makes the other kind safe.
      server.destroyForcibly();
    }
    // Windows knows no polite end, and leaves these behind.
    sessions.forEach(ProcessHandle::destroyForcibly);
    return ends(server) && sessions.stream().allMatch(this::ends);
  }

  private boolean ends(ProcessHandle process) {
    for (int tenth = 0; tenth < 10 * PATIENCE_SECONDS && serves(process); tenth++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
    }
    return !serves(process);
  }
}
