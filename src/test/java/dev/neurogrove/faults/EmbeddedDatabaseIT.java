package dev.neurogrove.faults;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

class EmbeddedDatabaseIT {

  @Test
  void survivesAKillAndRefusesASecondService(@TempDir Path folder) throws Exception {
    Path data = folder.resolve("my data");
    Path pidFile = data.resolve("postgres/data/postmaster.pid");
    String[] settings = {"--neurogrove.data-dir=" + data, "--neurogrove.worker.takeover=3s"};
    try (Node node = new Node("embedded", Node.QUICK_START, settings)) {
      JsonNode finished = node.ready().api.run(onIris(1, QUICK)).getFirst();
      assertPrivateAndDurable(data, Files.readAllLines(pidFile).get(3));

      try (Node second = new Node("second", Node.QUICK_START, settings)) {
        assertThat(second.exitCode()).isEqualTo(1);
        assertThat(second.log()).contains("already using the data directory").doesNotContain("\tat ");
      }

      String server = Files.readAllLines(pidFile).getFirst();
      Node.signal("KILL", Long.parseLong(server));
      await().atMost(Node.PATIENCE).ignoreExceptions()
          .until(() -> !Files.readAllLines(pidFile).getFirst().equals(server));
      node.ready();

      String interrupted =
          node.api.firstRun(node.api.submit(onIris(1, "{'algorithm': 'sedeenn', 'generations': 100000}")));
      int stored = node.api.until(interrupted, run -> run.get("generations").asInt() > 0).get("generations").asInt();
      node.signal("KILL");
      node.exitCode();
      node.start();
      assertThat(node.ready().api.get("/runs/" + finished.get("id").asString()).json()).isEqualTo(finished);
      node.api.until(interrupted, run -> run.get("attempts").asInt() > 1 && run.get("generations").asInt() > stored);
    }
    assertThat(pidFile).as("the server stops with the service").doesNotExist();
  }

  private static void assertPrivateAndDurable(Path data, String port) throws IOException {
    String url = "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    assertThatThrownBy(() -> DriverManager.getConnection(url, "postgres", "postgres").close())
        .hasMessageContaining("password authentication failed");
    JdbcTemplate jdbc = new JdbcTemplate(
        new DriverManagerDataSource(url, "postgres", Files.readString(data.resolve("postgres/password"))));
    assertThat(Stream.of("fsync", "synchronous_commit", "listen_addresses", "unix_socket_directories")
        .map(setting -> jdbc.queryForObject("show " + setting, String.class)))
        .containsExactly("on", "on", "127.0.0.1", "");
  }
}
