package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.experiments.summary.statistics.Estimate;
import dev.neurogrove.runs.store.RunState;
import dev.neurogrove.runs.store.RunView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The runs of one arm on one problem, by repetition. */
final class Group {
  final ProblemRuns problem;
  final String arm;
  private final List<Trial> trials = new ArrayList<>();
  private final List<Trial> succeeded = new ArrayList<>();

  Group(ProblemRuns problem, String arm) {
    this.problem = problem;
    this.arm = arm;
  }

  void add(Trial trial) {
    trials.add(trial);
    if (trial.run().state() == RunState.SUCCEEDED) {
      succeeded.add(trial);
    }
  }

  int totalRuns() {
    return trials.size();
  }

  /** Failed and cancelled runs stay out of all statistics, since they did not get the budget that the others did. */
  List<Trial> succeeded() {
    return succeeded;
  }

  /** The runs whose curves are shown: those that have succeeded, or else those under way, or else the cancelled. */
  List<RunView> drawn() {
    return Stream
        .<Predicate<RunState>>of(RunState.SUCCEEDED::equals, state -> !state.ended(), RunState.CANCELLED::equals)
        .map(wanted -> trials.stream().map(Trial::run).filter(run -> wanted.test(run.state()) && run.generations() > 0)
            .toList())
        .filter(runs -> !runs.isEmpty()).findFirst().orElse(List.of());
  }

  /**
   * Indexed by repetition, with NaN where there is no value. A run that overflowed, or that never solved the task whose
   * evaluations are counted, is infinitely bad.
   */
  double[] byRepetition(RunMeasure measure) {
    double[] values = new double[problem.repetitions];
    Arrays.fill(values, Double.NaN);
    int place = problem.place(measure);
    boolean applies = measure.measure().equals(Measures.ERROR) || measure.measure().equals(problem.scoring.main())
        || succeeded.stream().anyMatch(trial -> Double.isFinite(trial.value(place)));
    int solved =
        measure.measure().equals(Measures.EVALUATIONS_TO_SOLVE) ? problem.place(RunMeasure.ofRun(Measures.SOLVED)) : -1;
    for (Trial trial : succeeded) {
      boolean overflowed = applies && !measure.ofBaseline() && trial.part(measure.part()).overflowed();
      values[trial.run().repetition()] = overflowed || trial.value(solved) == 0
          ? measure.measure().asCost(Double.POSITIVE_INFINITY)
          : trial.value(place);
    }
    return values;
  }

  /** The same with a finite stand-in for each run that overflowed, and with none for one that never solved its task. */
  double[] forMeans(RunMeasure measure) {
    return Arrays.stream(byRepetition(measure))
        .map(value -> !Double.isInfinite(value) ? value : measure.part() == null ? Double.NaN : problem.worst(measure))
        .toArray();
  }

  /** The runs that are infinitely bad in a measure. */
  int failures(RunMeasure measure) {
    return (int) Arrays.stream(byRepetition(measure)).filter(Double::isInfinite).count();
  }

  Estimate estimate(RunMeasure measure) {
    return Estimate.of(forMeans(measure)).withOverflowed(measure.part() == null ? 0 : failures(measure));
  }

  /** By field, for the network or its baseline, and for one target or all. */
  Map<String, Estimate> estimates(List<RunMeasure> measures) {
    Map<String, Estimate> estimates = new LinkedHashMap<>();
    measures.forEach(measure -> estimates.put(measure.field(), estimate(measure)));
    return estimates;
  }
}
