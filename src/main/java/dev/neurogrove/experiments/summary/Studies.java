package dev.neurogrove.experiments.summary;

import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.experiments.Specs;
import dev.neurogrove.models.FunctionCounts;
import dev.neurogrove.models.ModelStore;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.runs.store.ProgressRepository;
import dev.neurogrove.runs.store.RunState;
import dev.neurogrove.runs.store.Runs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Gathers an experiment's runs, and works out its summary or its curves one problem at a time. */
@Service
class Studies {

  /** Pairs grow with the square of the arms, and points with their product. */
  private static final int MOST_PAIRS = 5000;
  private static final int MOST_POINTS = 30_000;

  private final ProgressRepository progress;
  private final Runs runs;
  private final Traces traces;
  private final ModelStore models;
  private final Specs specs;

  Studies(ProgressRepository progress, Runs runs, Traces traces, ModelStore models, Specs specs) {
    this.progress = progress;
    this.runs = runs;
    this.traces = traces;
    this.models = models;
    this.specs = specs;
  }

  Summary summary(UUID id, @Nullable String chosenBaseline) {
    // Read before the runs, so that a summary which says that it is done has all of them.
    RunState state = progress.get(id).state();
    List<List<Group>> problems = problems(id);
    List<String> arms = problems.getFirst().stream().map(group -> group.arm).toList();
    requireKnown("baseline", chosenBaseline, arms);
    long pairs = (long) problems.size() * arms.size() * (arms.size() - 1) / 2;
    String baseline = chosenBaseline == null && pairs > MOST_PAIRS ? arms.getFirst() : chosenBaseline;

    BiPredicate<String, RunMeasure> competes = competitors(id);
    List<GroupSummary> groups = new ArrayList<>();
    List<Ranking> rankings = new ArrayList<>();
    List<Comparison> comparisons = new ArrayList<>();
    for (List<Group> problem : problems) {
      groups.addAll(summarise(problem));
      for (RunMeasure measure : RunMeasure.COMPARED) {
        List<Group> rivals = problem.stream().filter(group -> competes.test(group.arm, measure)).toList();
        rankings.add(Ranking.of(problem.getFirst().problem, rivals, measure));
        comparisons.addAll(Comparison.among(rivals, measure, baseline));
      }
    }
    rankings.removeIf(ranking -> ranking.arms().isEmpty());
    List<MeanRanks> meanRanks = RunMeasure.COMPARED.stream().flatMap(measure -> MeanRanks
        .of(rankings, measure, arms.stream().filter(arm -> competes.test(arm, measure)).toList()).stream()).toList();
    return new Summary(id, state, groups.stream().mapToInt(GroupSummary::runs).sum(),
        groups.stream().mapToInt(GroupSummary::totalRuns).sum(), groups, rankings, meanRanks, baseline, comparisons);
  }

  /** An arm that has learned the validation rows would win on them against any that has not. */
  private BiPredicate<String, RunMeasure> competitors(UUID id) {
    Set<String> learners = specs.get(id).arms().stream().filter(Arm::learnValidationRows)
        .map(arm -> Objects.requireNonNull(arm.name())).collect(Collectors.toSet());
    return (arm, measure) -> measure != RunMeasure.VALIDATION_ERROR || !learners.contains(arm);
  }

  LearningCurves.All curves(UUID id, @Nullable String problem, @Nullable String arm, int wantedPoints) {
    List<List<Group>> all = problems(id);
    requireKnown("problem", problem, all.stream().map(groups -> groups.getFirst().problem).toList());
    requireKnown("arm", arm, all.getFirst().stream().map(group -> group.arm).toList());
    List<List<Group>> chosen =
        all.stream().filter(groups -> problem == null || problem.equals(groups.getFirst().problem))
            .map(groups -> groups.stream().filter(group -> arm == null || arm.equals(group.arm)).toList()).toList();
    int points = Math.clamp(MOST_POINTS / chosen.stream().mapToInt(List::size).sum(), 2, wantedPoints);
    List<LearningCurves> curves = new ArrayList<>();
    for (List<Group> groups : chosen) {
      Function<Group, List<Trace>> tracesOf = traces.of(groups,
          group -> group.trials.isEmpty() ? group.running : group.succeeded());
      groups.forEach(group -> curves.add(LearningCurves.of(group, tracesOf.apply(group), points)));
    }
    return new LearningCurves.All(curves);
  }

  private List<GroupSummary> summarise(List<Group> groups) {
    Function<Group, List<Trace>> tracesOf = traces.of(groups, Group::succeeded);
    Map<UUID, FunctionCounts> functions = models
        .functions(groups.stream().flatMap(group -> group.trials.stream()).map(Trial::modelId).toList());
    return groups.stream().map(group -> GroupSummary.of(group, tracesOf.apply(group), FunctionCounts
        .sum(group.trials.stream().map(trial -> functions.get(trial.modelId())).filter(Objects::nonNull).toList())))
        .toList();
  }

  /** Every experiment has a run, from the moment that it is stored. */
  private List<List<Group>> problems(UUID id) {
    List<List<Group>> problems = Group.byProblem(runs.stream(id));
    if (problems.isEmpty()) {
      throw ApiException.notFound("experiment", id);
    }
    return problems;
  }

  private static void requireKnown(String parameter, @Nullable String name, List<String> names) {
    if (name != null && !names.contains(name)) {
      throw ApiException.invalid(parameter, "must be one of " + Texts.quote(names));
    }
  }
}
