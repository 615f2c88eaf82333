package dev.neurogrove.support;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/**
 * The whole service on a random port and real PostgreSQL. All subclasses share one context and one database, so they
 * add no properties or mock beans, and assume nothing about what else is stored.
 */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT, properties = {
    "neurogrove.worker.threads=2", "neurogrove.worker.checkpoint-interval=200ms", "neurogrove.worker.turn=1s",
    "neurogrove.worker.takeover=10s", "neurogrove.worker.memory=512MB", "neurogrove.queue.max-runs=15000"})
public abstract class ServiceTest {

  protected Api api;

  @LocalServerPort
  protected int port;

  @Autowired
  private JdbcTemplate database;

  @DynamicPropertySource
  static void nameDatabase(DynamicPropertyRegistry properties) {
    TestDatabase.create("shared").register(properties);
  }

  @BeforeEach
  void connect() {
    api = new Api(port);
  }

  /** Endless runs that a failed test leaves behind would take the threads from all later ones. */
  @AfterEach
  void cancelUnfinishedExperiments() {
    database.queryForList("select experiment_id from progress where finished_at is null", String.class)
        .forEach(id -> api.post("/experiments/" + id + "/cancel", ""));
  }
}
