package dev.neurogrove.support;

import dev.neurogrove.platform.database.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** An empty database on the test JVM's one PostgreSQL: a container where Docker answers, else the embedded server. */
public record TestDatabase(String url, String username, String password) {

  private static TestDatabase server;

  public static synchronized TestDatabase create(String name) {
    if (server == null) {
      server = dockerAnswers() ? container() : embedded();
    }
    server.jdbc().execute("drop database if exists " + name + " with (force)");
    server.jdbc().execute("create database " + name);
    return new TestDatabase(server.url.replaceFirst("/\\w+(\\?.*)?$", "/" + name), server.username, server.password);
  }

  public void register(DynamicPropertyRegistry properties) {
    properties.add("spring.datasource.url", this::url);
    properties.add("spring.datasource.username", this::username);
    properties.add("spring.datasource.password", this::password);
  }

  public JdbcTemplate jdbc() {
    return new JdbcTemplate(new DriverManagerDataSource(url, username, password));
  }

  /** The probe is slow and noisy, so it is left out where there is no sign of Docker. */
  private static boolean dockerAnswers() {
    return (System.getenv("DOCKER_HOST") != null || Files.exists(Path.of("/var/run/docker.sock")))
        && DockerClientFactory.instance().isDockerAvailable();
  }

  private static TestDatabase container() {
    PostgreSQLContainer container = new PostgreSQLContainer("postgres:18-alpine");
    container.start();
    return new TestDatabase(container.getJdbcUrl(), container.getUsername(), container.getPassword());
  }

  private static TestDatabase embedded() {
    try {
      EmbeddedDatabase database = new EmbeddedDatabase(Path.of("target", "test-database"), 0);
      TestDatabase started = new TestDatabase(database.getJdbcUrl(), database.getUsername(), database.getPassword());
      // Not one of Spring's shutdown handlers, which never run in a JVM that starts its services as processes.
      Runtime.getRuntime().addShutdownHook(new Thread(() -> started.stopOnceUnused(database)));
      return started;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The application contexts close at the same time, and need the server until they have. */
  private void stopOnceUnused(EmbeddedDatabase database) {
    try (database) {
      for (int tenth = 0; tenth < 150 && jdbc().queryForObject(
          "select exists (select from pg_stat_activity where application_name = 'neurogrove')",
          Boolean.class); tenth++) {
        LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
