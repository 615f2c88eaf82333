package dev.neurogrove.models.evaluation;

import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.problems.table.TableSpec;
import java.util.Optional;
import java.util.UUID;

/** The run on a table that made a model. Its data set is kept for as long as the model is. */
public record TableRun(TableSpec problem, long splitSeed, Arm arm) {

  /** Looks a run up. */
  public interface Source {
    /** Empty if its problem is no table. */
    Optional<TableRun> find(UUID runId);
  }
}
