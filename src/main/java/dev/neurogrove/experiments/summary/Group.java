package dev.neurogrove.experiments.summary;

import dev.neurogrove.experiments.summary.statistics.Estimate;
import dev.neurogrove.runs.store.RunResult;
import dev.neurogrove.runs.store.RunState;
import dev.neurogrove.runs.store.RunView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The runs of one arm on one problem, by repetition. */
final class Group {

  final String problem;
  final String arm;
  /** Failed and cancelled runs stay out, since they did not get the budget that the others did. */
  final List<Trial> trials = new ArrayList<>();
  /** Those under way that have stored a generation. */
  final List<RunView> running = new ArrayList<>();
  private int totalRuns;

  private Group(String problem, String arm) {
    this.problem = problem;
    this.arm = arm;
  }

  /** One list for each problem with one group for each arm, both in the order of the spec. */
  static List<List<Group>> byProblem(Stream<RunView> runs) {
    Map<String, Map<String, Group>> groups = new LinkedHashMap<>();
    runs.forEach(run -> groups.computeIfAbsent(run.problem(), _ -> new LinkedHashMap<>())
        .computeIfAbsent(run.arm(), arm -> new Group(run.problem(), arm)).add(run));
    return groups.values().stream().map(arms -> List.copyOf(arms.values())).toList();
  }

  private void add(RunView run) {
    totalRuns++;
    RunResult result = run.result();
    if (run.state() == RunState.SUCCEEDED && result != null) {
      trials.add(Trial.of(run, result));
    } else if (!run.state().ended() && run.generations() > 0) {
      running.add(run);
    }
  }

  int totalRuns() {
    return totalRuns;
  }

  List<RunView> succeeded() {
    return trials.stream().map(Trial::run).toList();
  }

  Estimate estimate(RunMeasure measure) {
    return Estimate.of(trials.stream().mapToDouble(trial -> trial.get(measure)).toArray());
  }

  /** Indexed by repetition, with NaN where there is no value. */
  double[] byRepetition(RunMeasure measure) {
    double[] values = new double[totalRuns];
    Arrays.fill(values, Double.NaN);
    trials.forEach(trial -> values[trial.run().repetition()] = trial.get(measure));
    return values;
  }
}
