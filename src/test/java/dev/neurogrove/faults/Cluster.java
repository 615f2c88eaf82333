package dev.neurogrove.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.platform.database.EmbeddedDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** One PostgreSQL, a node that only serves the API, and two workers; and the faults that can befall them. */
final class Cluster implements AutoCloseable {

  enum Fault {
    KILL,
    STALL,
    TERMINATE,
    DATABASE_RESTART,
    DATABASE_CRASH
  }

  final JdbcTemplate jdbc;
  final Node front;
  final List<Node> workers;
  private final Path folder;
  private final int databasePort = Node.freePort();
  private EmbeddedDatabase database;

  Cluster(Path folder) throws IOException {
    this.folder = folder;
    database = new EmbeddedDatabase(folder, databasePort);
    jdbc = new JdbcTemplate(
        new DriverManagerDataSource(database.getJdbcUrl(), database.getUsername(), database.getPassword()));
    front = node("api", 0);
    workers = List.of(node("worker-1", 1), node("worker-2", 2));
  }

  private Node node(String name, int threads) throws IOException {
    return new Node(name, threads == 0 ? Node.QUICK_START : Map.of(),
        "--spring.datasource.url=" + database.getJdbcUrl(),
        "--spring.datasource.username=" + database.getUsername(),
        "--spring.datasource.password=" + database.getPassword(),
        "--neurogrove.data-dir=" + folder.resolve(name), "--neurogrove.worker.threads=" + threads,
        "--neurogrove.worker.takeover=4s", "--neurogrove.worker.checkpoint-interval=100ms");
  }

  int runsHeldBy(Node node) {
    return countHeldBy(node, "scheduled_tasks");
  }

  int checkpointsHeldBy(Node node) {
    return countHeldBy(node, "scheduled_tasks join checkpoint on task_instance = run_id::text");
  }

  private int countHeldBy(Node node, String tasks) {
    return jdbc.queryForObject("select count(*) from " + tasks + " where picked and picked_by like ?", Integer.class,
        "%/" + node.pid());
  }

  void inflict(Fault fault, Node victim) throws Exception {
    switch (fault) {
      case KILL -> {
        victim.signal("KILL");
        victim.exitCode();
        victim.start();
      }
      case STALL -> {
        victim.signal("STOP");
        await("takeover").atMost(Node.PATIENCE).until(() -> runsHeldBy(victim) == 0);
        victim.signal("CONT");
      }
      case TERMINATE -> {
        long lostBefore = lossesOf(victim);
        victim.signal("TERM");
        victim.exitCode();
        assertThat(runsHeldBy(victim)).as("runs not handed back").isZero();
        assertThat(lossesOf(victim)).as("runs found dead instead of handed back").isEqualTo(lostBefore);
        victim.start();
      }
      case DATABASE_RESTART, DATABASE_CRASH -> restartDatabase(fault == Fault.DATABASE_CRASH);
    }
  }

  private long lossesOf(Node victim) throws IOException {
    String logs = front.log() + workers.getFirst().log() + workers.getLast().log();
    return logs.lines().filter(line -> line.contains("lost attempt") && line.endsWith("/" + victim.pid())).count();
  }

  private void restartDatabase(boolean crash) throws Exception {
    Path pidFile = folder.resolve("postgres/data/postmaster.pid");
    if (crash) {
      // PostgreSQL's immediate shutdown, after which it must recover from its log.
      Node.signal("QUIT", Long.parseLong(Files.readAllLines(pidFile).getFirst()));
      await().atMost(Node.PATIENCE).until(() -> Files.notExists(pidFile));
    }
    database.close();
    assertThat(front.api.get("/experiments").expect(503).header("Retry-After")).isNotNull();
    database = new EmbeddedDatabase(folder, databasePort);
    front.ready();
  }

  @Override
  public void close() throws IOException {
    workers.forEach(Node::close);
    front.close();
    database.close();
  }
}
