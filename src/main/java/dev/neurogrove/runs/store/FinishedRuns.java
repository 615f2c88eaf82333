package dev.neurogrove.runs.store;

import dev.neurogrove.engine.evolution.Search;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The runs that another experiment can take over. */
@Repository
public class FinishedRuns {

  /** Extendable is a run that has kept its last checkpoint. */
  public record Finished(UUID id, String problem, String arm, int repetition, boolean extendable) {}

  private final JdbcClient jdbc;

  FinishedRuns(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /** Those that succeeded on this engine version. */
  public List<Finished> of(UUID experimentId) {
    return jdbc.sql("""
        select id, problem, arm, repetition, exists (select from last_checkpoint where run_id = id) as extendable
        from run where experiment_id = ? and engine_version = ?""").params(experimentId, Search.ENGINE_VERSION)
        .query((row, _) -> new Finished(row.getObject(1, UUID.class), row.getString(2), row.getString(3), row.getInt(4),
            row.getBoolean(5)))
        .list();
  }
}
