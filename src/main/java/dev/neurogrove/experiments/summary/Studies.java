package dev.neurogrove.experiments.summary;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.experiments.Specs;
import dev.neurogrove.models.FunctionCounts;
import dev.neurogrove.models.ModelStore;
import dev.neurogrove.platform.memory.GrowingReservation;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.SpareCache;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.OnDemandList;
import dev.neurogrove.runs.store.ProgressRepository;
import dev.neurogrove.runs.store.RunState;
import dev.neurogrove.runs.store.Runs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Gathers an experiment's runs, and works out its summary or its curves. All serve a request, whose memory they hold. */
@Service
class Studies {
  private static final int MOST_POINTS = 30_000;
  private static final int BACKGROUND_BYTES = 2000;

  private final ProgressRepository progress;
  private final Runs runs;
  private final Traces traces;
  private final ModelStore models;
  private final Specs specs;
  private final MemoryBudget budget;
  private final SpareCache<Question, Analysis> ofEnded;

  private record Question(UUID experiment, @Nullable String baseline, List<String> compared) {}

  /** The parts of a summary that need exact tests, which take far longer than reading the runs does. */
  private record Analysis(Contest contest, List<GroupSummary.Background> backgrounds) {
    long bytes() {
      return contest.bytes() + (long) BACKGROUND_BYTES * backgrounds.size();
    }
  }

  Studies(ProgressRepository progress, Runs runs, Traces traces, ModelStore models, Specs specs, MemoryBudget budget) {
    this.progress = progress;
    this.runs = runs;
    this.traces = traces;
    this.models = models;
    this.specs = specs;
    this.budget = budget;
    ofEnded = budget.newSpareCache(1.0 / 16, Analysis::bytes);
  }

  GrowingReservation memory() {
    return new GrowingReservation(budget.reserve(0, "Analysing this experiment").untilAnswered());
  }

  Study withResults(UUID id, GrowingReservation memory) {
    return Study.of(specs.get(id), runs.withMeasures(id, memory), memory);
  }

  Study withoutResults(UUID id, GrowingReservation memory) {
    return Study.of(specs.get(id), runs.withoutResults(id), memory);
  }

  Summary summary(UUID id, @Nullable String baseline, List<String> compared) {
    // Read before the runs, so that a summary which says that it is done has all of them.
    RunState state = progress.get(id).state();
    GrowingReservation memory = memory();
    Study study = withResults(id, memory);
    requireKnown("baseline", baseline, study.arms());
    List<RunMeasure> measures = study.measures().stream().filter(measure -> !measure.ofBaseline()).toList();
    List<Group> groups = study.groups();
    Question question = new Question(id, baseline, compared);
    Analysis analysis = ofEnded.getIfPresent(question);
    if (analysis != null) {
      memory.add(analysis.bytes());
    } else {
      analysis = new Analysis(new Contest(study, choose(compared, measures, RunMeasure::name), baseline, memory),
          backgrounds(groups, memory));
      if (state.ended()) {
        ofEnded.put(question, analysis);
      }
    }
    Contest contest = analysis.contest();
    List<GroupSummary.Background> backgrounds = analysis.backgrounds();
    return new Summary(id, state, groups.stream().mapToInt(group -> group.succeeded().size()).sum(),
        study.trials().size(),
        new OnDemandList<>(measures.size(), index -> MeasureView.of(measures.get(index))),
        new OnDemandList<>(groups.size(), index -> GroupSummary.of(groups.get(index), backgrounds.get(index))),
        contest.rankings, contest.meanRanks, contest.baseline, contest.comparisons);
  }

  LearningCurves.All curves(UUID id, @Nullable String problem, @Nullable String arm, List<String> named,
      int wantedPoints) {
    GrowingReservation memory = memory();
    Study study = withoutResults(id, memory);
    requireKnown("problem", problem, List.copyOf(study.problems().keySet()));
    requireKnown("arm", arm, study.arms());
    List<Measure> measures = named.isEmpty()
        ? Measures.in(Measure.Scope.CURVE)
        : choose(named,
            Measures.in(Measure.Scope.GENERATION).stream().filter(each -> each.form() != Measure.Form.LIST).toList(),
            Measure::name);
    List<Group> groups = study.groups().stream()
        .filter(
            group -> (problem == null || problem.equals(group.problem.name)) && (arm == null || arm.equals(group.arm)))
        .toList();
    int points = Math.clamp(MOST_POINTS / Math.max(1, groups.size()), 2, wantedPoints);
    List<LearningCurves> curves = new ArrayList<>();
    traces.forEach(groups, Group::drawn, measures, memory, (group, own) -> {
      curves.add(LearningCurves.of(group, own, measures, points));
      memory.add(curves.getLast().bytes());
    });
    return new LearningCurves.All(curves, measures.stream()
        .filter(measure -> curves.stream().anyMatch(each -> each.byGeneration().bands().get(measure.name()) != null))
        .map(MeasureView::of).toList());
  }

  private List<GroupSummary.Background> backgrounds(List<Group> groups, GrowingReservation memory) {
    Function<Group, List<UUID>> modelIds =
        group -> group.succeeded().stream().map(trial -> Objects.requireNonNull(trial.result()).modelId()).toList();
    List<UUID> all = groups.stream().flatMap(group -> modelIds.apply(group).stream()).toList();
    memory.add((long) BACKGROUND_BYTES * (all.size() / 2 + groups.size()));
    Map<UUID, FunctionCounts> functions = models.functions(all);
    List<GroupSummary.Background> backgrounds = new ArrayList<>();
    traces.forEach(groups, group -> group.succeeded().stream().map(Trial::run).toList(),
        Measures.in(Measure.Scope.CURVE), memory,
        (group, own) -> backgrounds.add(new GroupSummary.Background(Generalisation.of(own), LayerChange.of(own),
            FunctionCounts.sum(modelIds.apply(group).stream().map(functions::get).filter(Objects::nonNull).toList()))));
    return backgrounds;
  }

  private static <T> List<T> choose(List<String> names, List<T> known, Function<T, String> nameOf) {
    List<String> knownNames = known.stream().map(nameOf).toList();
    names.forEach(name -> requireKnown("measure", name, knownNames));
    return names.stream().distinct().map(name -> known.get(knownNames.indexOf(name))).toList();
  }

  static void requireKnown(String parameter, @Nullable String name, List<String> names) {
    if (name != null && !names.contains(name)) {
      throw ApiException.invalid(parameter, "must be one of " + Texts.quote(names));
    }
  }
}
