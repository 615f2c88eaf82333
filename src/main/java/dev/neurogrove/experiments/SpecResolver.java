package dev.neurogrove.experiments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.experiments.SpecChecker.CheckedProblem;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.runs.lifecycle.NewRun;
import dev.neurogrove.runs.lifecycle.Reuse;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Fills in a submitted spec's defaults, and lays out its runs. */
@Component
class SpecResolver {

  private final SpecChecker checker;
  private final Continuations continuations;
  private final JsonMapper json;

  SpecResolver(SpecChecker checker, Continuations continuations, JsonMapper json) {
    this.checker = checker;
    this.continuations = continuations;
    this.json = json;
  }

  record Resolved(ExperimentSpec spec, List<NewRun> runs, List<Reuse> reuses) {}

  Resolved resolve(ExperimentSpec given) {
    List<CheckedProblem> checked = checker.check(given);
    List<String> problemNames = Names.unique(given.problems(), ProblemSpec::name,
        checked.stream().map(problem -> requireNonNull(problem.resolved().name())).toList());
    List<String> armNames = Names.unique(given.arms(), Arm::name, given.arms().stream().map(Arm::algorithm).toList());
    // Arms vary fastest, so that an unfinished experiment already holds whole pairs to compare.
    List<NewRun> runs = new ArrayList<>();
    for (int problem = 0; problem < checked.size(); problem++) {
      for (int repetition = 0; repetition < given.repetitions(); repetition++) {
        for (int index = 0; index < armNames.size(); index++) {
          Arm arm = given.arms().get(index);
          ProblemShape shape = checked.get(problem).shape(arm);
          runs.add(new NewRun(problemNames.get(problem), armNames.get(index), repetition, arm.lastGeneration(shape),
              checker.memoryBytes(arm, shape), arm.scratchBytes(shape)));
        }
      }
    }
    UUID continues = given.continues();
    ExperimentSpec earlier = continues == null ? null : continuations.earlierSpec(continues);
    Long seed = given.seed() == null && earlier != null ? earlier.seed() : given.seed();
    ExperimentSpec spec =
        new ExperimentSpec(requireNonNullElse(given.name(), Names.ofExperiment(armNames, problemNames)),
            IntStream.range(0, checked.size()).mapToObj(i -> checked.get(i).resolved().withName(problemNames.get(i)))
                .toList(),
            IntStream.range(0, armNames.size()).mapToObj(i -> named(given.arms().get(i), armNames.get(i))).toList(),
            given.repetitions(),
            requireNonNullElse(seed, ThreadLocalRandom.current().nextLong(ExperimentSpec.MAX_SEED + 1)), null, null);
    return new Resolved(spec, runs,
        continues == null || earlier == null ? List.of() : continuations.find(continues, earlier, spec, runs));
  }

  private Arm named(Arm arm, String name) {
    return json.treeToValue(json.<ObjectNode>valueToTree(arm).put("name", name), Arm.class);
  }
}
