package dev.neurogrove.experiments.summary;

import dev.neurogrove.experiments.ExperimentSpec;
import dev.neurogrove.platform.memory.GrowingReservation;
import dev.neurogrove.runs.store.RunView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * An experiment's runs as they stood when they were read.
 *
 * @param trials by problem, then repetition, then arm
 */
record Study(ExperimentSpec spec, Map<String, ProblemRuns> problems, List<Trial> trials) {

  static Study of(ExperimentSpec spec, Stream<RunView> runs, GrowingReservation memory) {
    Study study = new Study(spec, new LinkedHashMap<>(), new ArrayList<>());
    spec.problems().stream().map(problem -> new ProblemRuns(problem, spec.repetitions()))
        .forEach(problem -> study.problems.put(problem.name, problem));
    runs.forEach(run -> {
      study.trials.add(study.problemOf(run).add(run));
      memory.add(study.trials.getLast().bytes());
    });
    return study;
  }

  ProblemRuns problemOf(RunView run) {
    return Objects.requireNonNull(problems.get(run.problem()));
  }

  List<String> arms() {
    return spec.arms().stream().map(arm -> Objects.requireNonNull(arm.name())).toList();
  }

  List<Group> groups() {
    return problems.values().stream().flatMap(problem -> problem.groups().stream()).toList();
  }

  /** Those that any of its problems has. */
  List<RunMeasure> measures() {
    return problems.values().stream().flatMap(problem -> problem.measures().stream()).distinct()
        .sorted(RunMeasure.ORDER)
        .toList();
  }
}
