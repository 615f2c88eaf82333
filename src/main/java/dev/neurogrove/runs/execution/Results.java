package dev.neurogrove.runs.execution;

import dev.neurogrove.engine.evolution.Outcome;
import dev.neurogrove.engine.evolution.Outcome.Scored;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.engine.evolution.StopReason;
import dev.neurogrove.engine.fitness.Scores;
import dev.neurogrove.engine.network.Footprint;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.models.ModelStore;
import dev.neurogrove.models.Provenance;
import dev.neurogrove.models.prediction.InputsUsed;
import dev.neurogrove.problems.PreparedProblem;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.runs.lifecycle.Harvest;
import dev.neurogrove.runs.store.RunResult;
import dev.neurogrove.runs.store.RunResult.FrontModel;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Turns an outcome into a run's result and its models. */
@Component
class Results {

  private final ModelStore models;

  Results(ModelStore models) {
    this.models = models;
  }

  Harvest of(UUID runId, RunPlan plan, PreparedProblem problem, Outcome outcome, StopReason reason,
      double cpuSeconds) {
    List<Scored> scored = Stream.concat(Stream.of(outcome.best()), outcome.front().stream()).toList();
    ModelStore.Unsaved unsaved = models.prepare(runId, scored.stream().map(Scored::network).toList(),
        problem.preprocessing(),
        new Provenance(plan.problem(), plan.arm(), plan.seed(), plan.repetition(), problem.dataHash(),
            Integer.toString(Search.ENGINE_VERSION)));
    List<UUID> ids = unsaved.ids();
    List<FrontModel> all = IntStream.range(0, ids.size())
        .mapToObj(i -> describe(ids.get(i), scored.get(i), problem.preprocessing())).toList();
    FrontModel best = all.getFirst();
    RunResult result = new RunResult(best.modelId(), outcome.fingerprint(), reason, outcome.evaluations(), cpuSeconds,
        best.hiddenNeurons(), best.connections(), best.inputsUsed(), best.inputs(), best.bytes(), best.operations(),
        best.train(), best.validation(), best.test(),
        best.estimatedError(),
        all.size() == 1 ? null : all.subList(1, all.size()), outcome.totals().fields());
    return new Harvest(result, unsaved);
  }

  private static FrontModel describe(UUID modelId, Scored scored, Preprocessing preprocessing) {
    Wiring wiring = scored.network().wiring();
    Scores scores = scored.scores();
    List<String> used = InputsUsed.of(scored.network(), preprocessing);
    Footprint footprint = Footprint.of(wiring);
    return new FrontModel(modelId, wiring.hiddenNeurons(), wiring.connections(),
        used, used.size(), footprint.bytes(), footprint.operations(), scores.train(), scores.validation(),
        scores.test(), scored.estimatedError());
  }
}
