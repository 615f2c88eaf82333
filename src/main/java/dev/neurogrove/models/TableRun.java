package dev.neurogrove.models;

import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.problems.RunSeeds;
import dev.neurogrove.problems.table.TableProblems;
import dev.neurogrove.problems.table.TableSpec;
import java.util.Optional;
import tools.jackson.databind.json.JsonMapper;

/** The run on a table that made a model. Its data set is kept for as long as the model is. */
public record TableRun(TableSpec problem, long splitSeed, Arm arm) {

  /** Empty if the problem was no table. */
  public static Optional<TableRun> of(Provenance provenance, TableProblems tables, JsonMapper json) {
    if (provenance.ofProblem(tables.field()) == null) {
      return Optional.empty();
    }
    TableSpec spec = json.convertValue(provenance.problem(), TableSpec.class);
    return Optional.of(new TableRun(spec, new RunSeeds(provenance.seed(), provenance.repetition()).of(spec),
        json.convertValue(provenance.arm(), Arm.class)));
  }
}
