package dev.neurogrove.models.evaluation;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.fitness.table.LearnedTarget;
import dev.neurogrove.engine.fitness.table.TableScores;
import dev.neurogrove.engine.fitness.table.TrueValues;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.models.LoadedModel;
import dev.neurogrove.models.TableRun;
import dev.neurogrove.models.prediction.Predictor;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.SharedCache;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.TargetNames;
import dev.neurogrove.problems.table.Part;
import dev.neurogrove.problems.table.TableProblems;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The rows of a model's own run, coded as the model codes them. All serve a request, whose memory they hold. */
@Component
class RunRows {
  private final JsonMapper json;
  private final TableProblems problems;
  private final MemoryBudget budget;
  private final SharedCache<UUID, List<LearnedTarget>> learned;

  RunRows(JsonMapper json, TableProblems problems, MemoryBudget budget) {
    this.json = json;
    this.problems = problems;
    this.budget = budget;
    learned = budget.newCache();
  }

  TableRun run(LoadedModel model) {
    return TableRun.of(model.provenance(), problems, json).orElseThrow(() -> ApiException.conflict("Model " + model.id()
        + " was not made from a table, so it has no true values to be measured against."));
  }

  /** The test rows, or where there are none the validation rows, unless the run learned them. */
  Part heldOut(LoadedModel model, String purpose) {
    TableRun run = run(model);
    if (count(run, Part.TEST) > 0) {
      return Part.TEST;
    } else if (count(run, Part.VALIDATION) > 0 && !run.arm().learnValidationRows()) {
      return Part.VALIDATION;
    }
    throw ApiException.conflict(purpose + " takes rows that the model has not learned, and its run has none. "
        + "Give the problem's split a test share.");
  }

  /** Thinned evenly where there are more than so many. Their memory includes that of scoring them. */
  Patterns rows(LoadedModel model, Part part, int mostRows) {
    TableRun run = run(model);
    budget.reserve(Predictor.workingBytes(model.network())
        + rowBytes(model) * Math.min(mostRows, count(run, part)), "Scoring the run's rows").untilAnswered();
    return problems.code(run.problem(), run.splitSeed(), part, model.preprocessing(), mostRows);
  }

  /** A row's inputs and targets, with what scoring adds. */
  static long rowBytes(LoadedModel model) {
    Wiring wiring = model.network().wiring();
    return (long) Float.BYTES * (wiring.inputs() + wiring.outputs()) + LabelledOutputs.rowBytes(model);
  }

  List<LearnedTarget> targets(LoadedModel model) {
    TableRun run = run(model);
    Preprocessing coding = model.preprocessing();
    long outputs = model.network().wiring().outputs();
    return learned.get(model.runId(), "Reading the run's targets", memory -> {
      memory.resize((Float.BYTES * outputs + 64L * coding.targets().size()) * count(run, Part.TRAIN));
      Patterns train = problems.code(run.problem(), run.splitSeed(), Part.TRAIN,
          new Preprocessing(List.of(), coding.targets(), coding.source(), coding.series()),
          Integer.MAX_VALUE);
      List<LearnedTarget> targets = LearnedTarget.of(train, coding.heads(), TargetNames.of(coding));
      memory.resize(200L * outputs);
      return targets;
    }).untilAnswered();
  }

  TableScores scores(LoadedModel model, TrueValues truth) {
    return new TableScores(targets(model), truth, run(model).problem().balanced());
  }

  private int count(TableRun run, Part part) {
    ProblemShape.Rows rows = problems.shape(run.problem(), run.arm().encoding()).table();
    return switch (part) {
      case TRAIN -> rows.train();
      case VALIDATION -> rows.validation();
      case TEST -> rows.test();
    };
  }
}
