package dev.neurogrove.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.platform.database.EmbeddedDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.opentest4j.TestAbortedException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** One PostgreSQL, a node that only serves the API, and two workers; and the faults that can befall them. */
final class Cluster implements AutoCloseable {

  enum Fault {
    KILL,
    STALL,
    TERMINATE,
    DATABASE_RESTART,
    DATABASE_CRASH,
    DEAD_CONNECTIONS,
    FULL_DISK
  }

  private static final String TABLE = "x,y\n" + "1.5,2.5\n".repeat(100_000);

  final JdbcTemplate jdbc;
  final Node front;
  final List<Node> workers;
  private final Path folder;
  private final int databasePort = Node.freePort();
  private final Proxy proxy = new Proxy(databasePort);
  /** Holds the tables, and not the log. Null where none can be mounted. */
  private SmallDisk disk;
  private EmbeddedDatabase database;
  private Duration slowestReturn = Duration.ZERO;

  Cluster(Path folder) throws IOException {
    this.folder = folder;
    database = new EmbeddedDatabase(folder, databasePort);
    JdbcTemplate server = connect("postgres");
    server.execute("create database faults" + onSmallDisk(server));
    jdbc = connect("faults");
    front = node("api", 0);
    workers = List.of(node("worker-1", 1), node("worker-2", 2));
  }

  private JdbcTemplate connect(String name) {
    return new JdbcTemplate(
        new DriverManagerDataSource(url(databasePort, name), database.getUsername(), database.getPassword()));
  }

  private static String url(int port, String name) {
    return "jdbc:postgresql://127.0.0.1:" + port + "/" + name;
  }

  private String onSmallDisk(JdbcTemplate server) throws IOException {
    try {
      disk = SmallDisk.mount(folder.resolve("disk"), 512);
    } catch (TestAbortedException e) {
      System.out.println("No disk will be filled: " + e.getMessage());
      return "";
    }
    server.execute("create tablespace small location '" + Files.createDirectory(disk.root().resolve("tables")) + "'");
    return " tablespace small";
  }

  /** Those that can be inflicted here. */
  List<Fault> faults() {
    return Arrays.stream(Fault.values()).filter(fault -> fault != Fault.FULL_DISK || disk != null).toList();
  }

  /** The longest that a worker took to work again after its connections died. */
  Duration slowestReturn() {
    return slowestReturn;
  }

  private Node node(String name, int threads) throws IOException {
    return new Node(name, threads == 0 ? Node.QUICK_START : Map.of(),
        "--spring.datasource.url=" + url(proxy.port(), "faults"),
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

  void inflict(Fault fault, Node victim, Runnable keepBusy) throws Exception {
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
      case DEAD_CONNECTIONS -> silenceConnections(victim, keepBusy);
      case FULL_DISK -> {
        disk.fill();
        // An upload may fit into pages that earlier ones left, but not for ever.
        await().atMost(Node.PATIENCE).until(() -> front.api.post("/datasets", TABLE).status(), status -> {
          assertThat(status).isIn(201, 507);
          return status == 507;
        });
        Thread.sleep(1500);
        front.api.get("/experiments").expect(200);
        disk.free();
        front.api.delete("/datasets/" + front.api.post("/datasets", TABLE).expect(201).json().get("id").asString())
            .expect(204);
      }
    }
  }

  private void silenceConnections(Node victim, Runnable keepBusy) throws InterruptedException {
    Instant died = Instant.now();
    proxy.silenceAll();
    Thread.sleep(500);
    await().atMost(Node.PATIENCE).until(() -> front.api.get("/experiments").status() == 200);
    String held = "select id || ' ' || generations from run join scheduled_tasks "
        + "on task_instance = id::text where picked and picked_by like '%/" + victim.pid() + "' and generations > 0";
    List<String> before = jdbc.queryForList(held, String.class);
    await("work of " + victim.pid()).atMost(Node.PATIENCE).until(() -> {
      keepBusy.run();
      return !before.containsAll(jdbc.queryForList(held, String.class));
    });
    Duration away = Duration.between(died, Instant.now());
    assertThat(away).as("the time until the worker stored generations again").isLessThan(Duration.ofSeconds(30));
    slowestReturn = Collections.max(List.of(slowestReturn, away));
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
    proxy.close();
    database.close();
    if (disk != null) {
      disk.close();
    }
  }
}
