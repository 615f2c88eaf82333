package dev.neurogrove.support;

import dev.neurogrove.platform.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.SpringApplication;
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
      // These handlers run once every application context has closed.
      SpringApplication.getShutdownHandlers().add(() -> {
        try {
          database.close();
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      });
      return new TestDatabase(database.getJdbcUrl(), database.getUsername(), database.getPassword());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
