package dev.neurogrove.runs;

import dev.neurogrove.models.evaluation.TableRun;
import dev.neurogrove.problems.table.TableSpec;
import dev.neurogrove.runs.execution.RunPlan;
import dev.neurogrove.runs.store.RunView;
import dev.neurogrove.runs.store.Runs;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Tells a model which rows its run had. */
@Component
class TableRuns implements TableRun.Source {
  private final Runs runs;
  private final RunPlan.Source plans;

  TableRuns(Runs runs, RunPlan.Source plans) {
    this.runs = runs;
    this.plans = plans;
  }

  @Override
  public Optional<TableRun> find(UUID runId) {
    RunView run = runs.withoutResult(runId);
    RunPlan plan = plans.plan(run.experimentId(), run.problem(), run.arm(), run.repetition());
    return plan.problem() instanceof TableSpec table
        ? Optional.of(new TableRun(table, plan.splitSeed(), plan.arm()))
        : Optional.empty();
  }
}
