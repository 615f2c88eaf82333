package dev.neurogrove.platform.database;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.neurogrove.platform.StartupRefusal;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.util.FileSystemUtils;

/** A real PostgreSQL under the data directory: durable, on loopback, with a password, and for one service at a time. */
public final class EmbeddedDatabase implements JdbcConnectionDetails, AutoCloseable {

  private static final Logger LOG = LoggerFactory.getLogger(EmbeddedDatabase.class);
  private static final Duration CHECK_INTERVAL = Duration.ofSeconds(5);
  private static final String USER = "postgres";

  private final FileChannel lock;
  private final String password;
  private final Path home;
  private final Path data;
  private EmbeddedPostgres server;
  private boolean closed;

  /** Starts the server on the given port, or on a free one for 0. */
  public EmbeddedDatabase(Path dataDirectory, int port) throws IOException {
    home = Files.createDirectories(dataDirectory.resolve("postgres")).toRealPath();
    data = home.resolve("data");
    PosixFileAttributeView permissions = Files.getFileAttributeView(home, PosixFileAttributeView.class);
    if (permissions != null) {
      permissions.setPermissions(PosixFilePermissions.fromString("rwx------"));
    }
    lock = FileChannel.open(home.resolve("lock"), CREATE, WRITE);
    try {
      if (lock.tryLock() == null) {
        throw new StartupRefusal("Another Neurogrove is already using the data directory " + dataDirectory + ".",
            "Stop it, or give this one its own --neurogrove.data-dir. Several nodes can share work only through an "
                + "external PostgreSQL, named by --spring.datasource.url.");
      }
      ServerProcess.end(data);
      // The marker outlives a first start that was killed, whose half-made cluster holds nothing yet.
      Path unfinished = home.resolve("first-start");
      if (Files.exists(unfinished) || Files.notExists(data)) {
        Files.writeString(unfinished, "");
        FileSystemUtils.deleteRecursively(data);
        FileSystemUtils.deleteRecursively(home.resolve("binaries"));
        Files.writeString(home.resolve("password"), UUID.randomUUID().toString());
      }
      password = Files.readString(home.resolve("password")).strip();
      server = start(port);
      Files.deleteIfExists(unfinished);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** Starts the server again whenever its process is gone, as after the system killed it for lack of memory. */
  void supervise() throws IOException {
    // Where the system does not show command lines, a live server cannot be told from a dead one.
    if (ServerProcess.find(data).isPresent()) {
      Thread.ofVirtual().name("embedded-database").start(() -> {
        while (restartIfGone()) {
          LockSupport.parkNanos(CHECK_INTERVAL.toNanos());
        }
      });
    }
  }

  /** False once it is closed. */
  private synchronized boolean restartIfGone() {
    try {
      if (!closed && ServerProcess.find(data).isEmpty()) {
        LOG.warn("The embedded PostgreSQL has stopped, and is started again");
        ServerProcess.end(data);
        server.close();
        server = start(server.getPort());
      }
    } catch (IOException | RuntimeException e) {
      LOG.error("Could not start the embedded PostgreSQL again", e);
    }
    return !closed;
  }

  /** The library's defaults suit tests: they keep nothing, sync nothing and trust everyone. */
  private EmbeddedPostgres start(int port) throws IOException {
    Path log = home.resolve("server.log");
    try {
      return EmbeddedPostgres.builder()
          .setDataDirectory(data).setCleanDataDirectory(false).setRegisterShutdownHook(false).setPort(port)
          .setOverrideWorkingDirectory(home.resolve("binaries").toFile())
          .setOutputRedirector(Redirect.appendTo(log.toFile())).setErrorRedirector(Redirect.appendTo(log.toFile()))
          .setPGStartupWait(Duration.ofMinutes(2))
          .setLocaleConfig("locale", "C").setLocaleConfig("locale-provider", "builtin")
          .setLocaleConfig("builtin-locale", "C.UTF-8")
          .setLocaleConfig("auth", "scram-sha-256").setLocaleConfig("pwfile", home.resolve("password").toString())
          .setConnectConfig("password", password)
          .setServerConfig("fsync", "on").setServerConfig("synchronous_commit", "on")
          .setServerConfig("listen_addresses", "127.0.0.1").setServerConfig("unix_socket_directories", "")
          .setServerConfig("max_connections", "100").setServerConfig("log_checkpoints", "off")
          .start();
    } catch (IOException | IllegalStateException e) {
      ServerProcess.end(data);
      // The library keeps this file locked after a failure, which would refuse every later try.
      Files.deleteIfExists(data.resolve("epg-lock"));
      throw new StartupRefusal("The embedded PostgreSQL did not start: " + e.getMessage(),
          "Read " + log + ", or name another PostgreSQL with --spring.datasource.url.");
    }
  }

  @Override
  public synchronized String getJdbcUrl() {
    return "jdbc:postgresql://127.0.0.1:" + server.getPort() + "/postgres";
  }

  @Override
  public String getUsername() {
    return USER;
  }

  @Override
  public String getPassword() {
    return password;
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    try (lock) {
      server.close();
    }
  }
}
