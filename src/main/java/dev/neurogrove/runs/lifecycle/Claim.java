package dev.neurogrove.runs.lifecycle;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A run's row as an attempt found it. The attempt may write for as long as the row keeps this lease. */
public record Claim(UUID runId, UUID experimentId, String problem, String arm, int repetition, int lastGeneration,
    long memoryBytes, long helperBytes, int attempt, @Nullable UUID lease, boolean cancelRequested, int generations,
    double cpuSeconds) {

  public static Claim of(ResultSet run) throws SQLException {
    return new Claim(run.getObject("id", UUID.class), run.getObject("experiment_id", UUID.class),
        run.getString("problem"), run.getString("arm"), run.getInt("repetition"), run.getInt("last_generation"),
        run.getLong("memory_bytes"), run.getLong("helper_bytes"), run.getInt("attempts"),
        run.getObject("lease", UUID.class),
        run.getBoolean("cancel_requested"), run.getInt("generations"), run.getDouble("cpu_seconds"));
  }
}
