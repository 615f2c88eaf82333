package dev.neurogrove.experiments.summary;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.experiments.summary.statistics.Estimate;
import dev.neurogrove.models.FunctionCounts;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@Schema(name = "Group", description = "One arm on one problem, with an estimate for each measure that the problem has. "
    + "One that no run has, such as kappa for numbers, has a count of 0.")
record GroupSummary(
// @formatter:off
    String problem,
    String arm,
    @Schema(description = "The runs that it covers, which are those that have succeeded.") int runs,
    int totalRuns,
    @Schema(description = "Those of them whose network overflowed on validation or test cases.") int overflowedRuns,
    @Schema(description = "The measure that says most, such as `testError` or `testFitness`.") String mainMeasure,
    @Schema(description = "Whether all repetitions test on the same rows. Intervals and p-values then cover only the "
        + "seed's noise.")
    boolean sameTestRows,
    @Schema(description = "Whether it is better than the baseline in the main measure, by more than chance. Null where "
        + "there is no baseline.")
    @Nullable Boolean beatsBaseline,
    @Schema(description = "What a reader of its figures must know, in words.") List<String> notes,
    @Nullable Baseline baseline,
    @Schema(description = "With several targets or horizons, each by itself.") @JsonInclude(Include.NON_EMPTY)
    List<OneTarget> targets,
    Generalisation relativeGeneralisationCapacity,
    @Schema(description = "Null where the algorithm has no layers.") @Nullable LayerChange layerChange,
    @Schema(description = "Summed over the runs' final networks.") FunctionCounts functions,
    @Nullable BestRun bestRun,
    @Schema(hidden = true) @JsonAnyGetter Map<String, Estimate> measures) {

  @Schema(name = "GroupBaseline", description = "The same measures for the best trivial rule.")
  record Baseline(
      String name,
      @Schema(description = "The runs that beat it by more than the luck of their rows.") int runsAhead,
      @Schema(hidden = true) @JsonAnyGetter Map<String, Estimate> measures) {}

  @Schema(name = "GroupTarget")
  record OneTarget(
      String target,
      @Schema(description = "The trivial rule's measures.") Map<String, Estimate> baseline,
      @Schema(hidden = true) @JsonAnyGetter Map<String, Estimate> measures) {}
  // @formatter:on

  /** What takes more than the runs' results to work out. */
  record Background(Generalisation generalisation, @Nullable LayerChange layerChange, FunctionCounts functions) {}

  static GroupSummary of(Group group, Background background) {
    ProblemRuns problem = group.problem;
    Map<Boolean, List<RunMeasure>> overall = problem.measures().stream().filter(measure -> measure.target() == null)
        .collect(Collectors.partitioningBy(RunMeasure::ofBaseline));
    BaselineVerdict verdict = BaselineVerdict.of(group);
    int overflowed = (int) group.succeeded().stream().filter(Trial::overflowed).count();
    return new GroupSummary(problem.name, group.arm, group.succeeded().size(), group.totalRuns(), overflowed,
        problem.main().name(),
        problem.scoring.sameTestRows(), verdict == null ? null : verdict.beaten(), notes(group, verdict, overflowed),
        verdict == null
            ? null
            : new Baseline(verdict.rule(), verdict.runsAhead(), group.estimates(overall.getOrDefault(true, List.of()))),
        targets(group), background.generalisation(), background.layerChange(), background.functions(),
        BestRun.of(group),
        group.estimates(overall.getOrDefault(false, List.of())));
  }

  private static List<OneTarget> targets(Group group) {
    Map<String, OneTarget> targets = new LinkedHashMap<>();
    for (RunMeasure measure : group.problem.measures()) {
      if (measure.target() != null) {
        OneTarget target = targets.computeIfAbsent(measure.target(),
            name -> new OneTarget(name, new LinkedHashMap<>(), new LinkedHashMap<>()));
        (measure.ofBaseline() ? target.baseline : target.measures).put(measure.field(), group.estimate(measure));
      }
    }
    return List.copyOf(targets.values());
  }

  private static List<String> notes(Group group, @Nullable BaselineVerdict verdict, int overflowed) {
    List<String> notes = new ArrayList<>();
    if (verdict != null && !verdict.beaten()) {
      notes.add("It does not beat the baseline, the " + verdict.rule() + ", by more than chance.");
    }
    if (overflowed > 0) {
      notes.add(
          "In " + Texts.count(overflowed, "run") + " the network overflowed. Such a run loses its comparisons, and "
              + "counts in the means with the worst value of any run or baseline on this problem.");
    }
    if (group.problem.scoring.sameTestRows() && group.totalRuns() > 1) {
      notes.add("All repetitions test on the same " + (group.problem.scoring.targets().isEmpty() ? "cases" : "rows")
          + ", so intervals and p-values cover only the seed's noise.");
    }
    return notes;
  }
}
