package dev.neurogrove.platform.database;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.neurogrove.platform.StartupRefusal;
import io.zonky.test.db.postgres.embedded.DefaultPostgresBinaryResolver;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import io.zonky.test.db.postgres.util.LinuxUtils;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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
  private final ServerProcess process;
  private final Disk disk;
  private EmbeddedPostgres server;
  private boolean closed;

  /** Starts the server on the given port, or on a free one for 0. */
  public EmbeddedDatabase(Path dataDirectory, int port) throws IOException {
    this(dataDirectory, port, null);
  }

  EmbeddedDatabase(Path dataDirectory, int port, @Nullable Long reserveBytes) throws IOException {
    refuseRoot();
    home = Files.createDirectories(dataDirectory.resolve("postgres")).toRealPath();
    data = home.resolve("data");
    process = new ServerProcess(data, home.resolve("binaries"));
    disk = new Disk(home, reserveBytes);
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
      process.end();
      disk.releaseBallastIfFull();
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

  /** PostgreSQL will not run as root. On Linux the library gets round that with a user namespace, if it may make one. */
  private static void refuseRoot() {
    if ("root".equals(System.getProperty("user.name")) && !LinuxUtils.isUnshareAvailable()) {
      throw new StartupRefusal("The embedded PostgreSQL cannot run as root here: it would need a user namespace, and "
          + "`unshare -U` is missing or not allowed, as in most containers.",
          "Start Neurogrove as another user, or name another PostgreSQL with --spring.datasource.url.");
    }
  }

  Disk disk() {
    return disk;
  }

  /** Starts the server again whenever its process is gone, as after the system killed it for lack of memory. */
  void supervise() {
    Thread.ofVirtual().name("embedded-database").start(() -> {
      while (restartIfGone()) {
        LockSupport.parkNanos(CHECK_INTERVAL.toNanos());
      }
    });
  }

  /** False once it is closed. */
  private synchronized boolean restartIfGone() {
    try {
      if (!closed && process.find().isEmpty()) {
        LOG.warn("The embedded PostgreSQL has stopped, and is started again");
        process.end();
        server.close();
        server = start(server.getPort());
      }
    } catch (IOException | RuntimeException e) {
      LOG.error("Could not start the embedded PostgreSQL again", e);
    }
    return !closed;
  }

  /** The library's defaults suit tests: they keep nothing, sync nothing and trust everyone. */
  @SuppressWarnings("UnnecessaryMethodReference")
  private EmbeddedPostgres start(int port) throws IOException {
    Path log = home.resolve("server.log");
    try {
      return EmbeddedPostgres.builder()
          .setDataDirectory(data).setCleanDataDirectory(false).setRegisterShutdownHook(false).setPort(port)
          .setOverrideWorkingDirectory(home.resolve("binaries").toFile())
          // The library unpacks once for each resolver, and every data directory must run binaries of its own.
          .setPgBinaryResolver(DefaultPostgresBinaryResolver.INSTANCE::getPgBinary)
          .setOutputRedirector(Redirect.appendTo(log.toFile())).setErrorRedirector(Redirect.appendTo(log.toFile()))
          .setPGStartupWait(Duration.ofMinutes(2))
          .setLocaleConfig("locale", "C").setLocaleConfig("locale-provider", "builtin")
          .setLocaleConfig("builtin-locale", "C.UTF-8")
          .setLocaleConfig("auth", "scram-sha-256").setLocaleConfig("pwfile", home.resolve("password").toString())
          .setConnectConfig("password", password)
          .setServerConfig("fsync", "on").setServerConfig("synchronous_commit", "on")
          .setServerConfig("listen_addresses", "127.0.0.1").setServerConfig("unix_socket_directories", "")
          .setServerConfig("max_connections", "100").setServerConfig("log_checkpoints", "off")
          .setServerConfig("max_wal_size", disk.logMegabytes() + "MB").setServerConfig("min_wal_size", "32MB")
          .setServerConfig("checkpoint_warning", "0")
          .start();
    } catch (IOException | IllegalStateException e) {
      process.end();
      // The library keeps this file locked after a failure, which would refuse every later try.
      Files.deleteIfExists(data.resolve("epg-lock"));
      throw new StartupRefusal("The embedded PostgreSQL did not start: " + e.getMessage() + lastLines(log),
          "Read " + log + ", or name another PostgreSQL with --spring.datasource.url.");
    }
  }

  private static String lastLines(Path log) throws IOException {
    // It is in the system's character set, and this one can decode any bytes.
    List<String> lines = Files.exists(log) ? Files.readAllLines(log, ISO_8859_1) : List.of();
    return lines.stream().skip(Math.max(0, lines.size() - 5)).map(line -> "\n  " + line).collect(Collectors.joining());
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
