package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.problems.Scoring;
import dev.neurogrove.runs.store.RunView;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The runs of one problem, by arm, and the measures that any of them has. */
final class ProblemRuns {
  /** Every result has them. */
  private static final List<Measure> OF_ANY_RUN =
      List.of(Measures.EVALUATIONS, Measures.HIDDEN_NEURONS, Measures.CONNECTIONS, Measures.CPU_SECONDS);

  final String name;
  final Scoring scoring;
  final int repetitions;
  private final Map<String, Group> groups = new LinkedHashMap<>();
  private final Map<RunMeasure, Integer> places = new LinkedHashMap<>();
  private final Map<RunMeasure, Double> worst = new HashMap<>();

  ProblemRuns(ProblemSpec spec, int repetitions) {
    name = Objects.requireNonNull(spec.name());
    scoring = spec.scoring();
    this.repetitions = repetitions;
    Stream.concat(scoring.measures().stream().map(own -> Measures.named(own.name()).orElseThrow()), OF_ANY_RUN.stream())
        .flatMap(RunMeasure::allOf).forEach(this::register);
  }

  Trial add(RunView run) {
    Trial trial = Trial.of(run, scoring.targets(), this::register);
    groups.computeIfAbsent(run.arm(), arm -> new Group(this, arm)).add(trial);
    return trial;
  }

  private int register(RunMeasure measure) {
    return places.computeIfAbsent(measure, _ -> places.size());
  }

  /** In the order of the spec. */
  List<Group> groups() {
    return List.copyOf(groups.values());
  }

  List<RunMeasure> measures() {
    return places.keySet().stream().sorted(RunMeasure.ORDER).toList();
  }

  /** Where a trial keeps its value; -1 if none has one. */
  int place(RunMeasure measure) {
    return places.getOrDefault(measure, -1);
  }

  /** The problem's main measure on the most telling part that has it, which until a run has ended is the test. */
  RunMeasure main() {
    return RunMeasure.PARTS.reversed().stream().map(part -> RunMeasure.of(part, scoring.main()))
        .filter(measure -> !Double.isNaN(worst(measure))).findFirst()
        .orElseGet(() -> RunMeasure.of(RunMeasure.TEST, scoring.main()));
  }

  /** What stands in for a run that overflowed: the worst value of any run or of the trivial rule. NaN if there is none. */
  double worst(RunMeasure measure) {
    return worst.computeIfAbsent(measure, _ -> {
      int own = place(measure);
      int baseline = place(measure.baseline());
      return groups.values().stream().flatMap(group -> group.succeeded().stream())
          .flatMap(trial -> Stream.of(trial.value(own), trial.value(baseline))).filter(Double::isFinite)
          .max(Comparator.comparingDouble(measure.measure()::asCost)).orElse(Double.NaN);
    });
  }
}
