package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.platform.memory.GrowingReservation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Ranks and compares a study's arms. */
final class Contest {
  /** Pairs grow with the square of the arms. Past these, fewer measures and then fewer pairs are compared unasked. */
  private static final int MOST_PAIRS_IN_EVERY_MEASURE = 500;
  private static final int MOST_PAIRS = 5000;
  private static final int COMPARISON_BYTES = 500;
  private static final int PLACE_BYTES = 100;
  private static final Set<Measure> OF_THE_RUN =
      Set.of(Measures.ESTIMATED_ERROR, Measures.CONNECTIONS, Measures.SOLVED, Measures.EVALUATIONS_TO_SOLVE);

  /** The arm that every other is compared with, if not every pair is. */
  final @Nullable String baseline;
  final List<Ranking> rankings = new ArrayList<>();
  final List<MeanRanks> meanRanks = new ArrayList<>();
  final List<Comparison> comparisons = new ArrayList<>();
  private final Set<String> validationLearners;

  /** @param chosen the measures, or none for the default ones */
  Contest(Study study, List<RunMeasure> chosen, @Nullable String chosenBaseline, GrowingReservation memory) {
    List<String> arms = study.arms();
    long pairs = (long) study.problems().size() * arms.size() * (arms.size() - 1) / 2;
    baseline = chosenBaseline == null && pairs > MOST_PAIRS ? arms.getFirst() : chosenBaseline;
    validationLearners = study.spec().arms().stream().filter(Arm::learnValidationRows)
        .map(arm -> Objects.requireNonNull(arm.name())).collect(Collectors.toSet());
    List<RunMeasure> measures = chosen.isEmpty() ? defaults(study, pairs <= MOST_PAIRS_IN_EVERY_MEASURE) : chosen;
    for (ProblemRuns problem : study.problems().values()) {
      for (RunMeasure measure : measures) {
        List<Group> rivals = problem.groups().stream().filter(group -> competes(group.arm, measure)).toList();
        Ranking ranking = Ranking.of(problem.name, rivals, measure);
        if (!ranking.arms().isEmpty()) {
          rankings.add(ranking);
          List<Comparison> among = Comparison.among(rivals, measure, baseline);
          memory.add((long) COMPARISON_BYTES * among.size());
          comparisons.addAll(among);
        }
      }
    }
    measures.forEach(measure -> MeanRanks
        .of(rankings, measure.name(), arms.stream().filter(arm -> competes(arm, measure)).toList())
        .ifPresent(meanRanks::add));
  }

  long bytes() {
    return (long) COMPARISON_BYTES * comparisons.size()
        + PLACE_BYTES * rankings.stream().mapToLong(ranking -> 2 + ranking.arms().size()).sum();
  }

  /** The error or fitness on each part, size and success, and where there is room every measure of the test. */
  private static List<RunMeasure> defaults(Study study, boolean wholeTest) {
    Set<Measure> main =
        study.problems().values().stream().map(problem -> problem.scoring.main()).collect(Collectors.toSet());
    return study.measures().stream().filter(each -> each.target() == null && !each.ofBaseline())
        .filter(each -> each.measure().direction() != Measure.Direction.NEITHER)
        .filter(each -> each.measure().equals(Measures.ERROR) || main.contains(each.measure())
            || OF_THE_RUN.contains(each.measure()) || (wholeTest && RunMeasure.TEST.equals(each.part())))
        .toList();
  }

  /** An arm that has learned the validation rows would win on them against any that has not. */
  private boolean competes(String arm, RunMeasure measure) {
    return !RunMeasure.VALIDATION.equals(measure.part()) || !validationLearners.contains(arm);
  }
}
