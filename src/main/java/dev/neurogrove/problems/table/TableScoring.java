package dev.neurogrove.problems.table;

import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.table.TableScores;
import dev.neurogrove.problems.Scoring;
import dev.neurogrove.problems.coding.Target;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** How the runs of a table are judged. */
final class TableScoring {
  private static final List<Measure> ERRORS = List.of(Measures.ERROR, Measures.ESTIMATED_ERROR, Measures.TRAIN_ERROR,
      Measures.VALIDATION_ERROR, Measures.TEST_ERROR);
  private static final String EITHER = "error rate or NRMS";

  private TableScoring() {}

  static Scoring of(TableSpec resolved) {
    boolean classes = resolved.task() == Task.CLASSIFICATION;
    Stream<Measure> errors = ERRORS.stream().map(error -> classes ? asErrorRate(error) : asNrms(error));
    Stream<Measure> others = Stream.concat(TableScores.ALWAYS.stream(), TableScores.measures(classes).stream())
        .filter(measure -> !ERRORS.contains(measure)).distinct();
    Split split = Objects.requireNonNull(resolved.split());
    boolean sameTestRows = resolved.testDataset() != null
        || (split.folds() == null && (split.method() == Split.Method.ORDERED || split.method() == Split.Method.FIXED));
    return new Scoring(resolved.balanced() ? Measures.BALANCED_ACCURACY : Measures.ERROR,
        Stream.concat(errors, others).toList(), targetKeys(resolved), sameTestRows);
  }

  private static Measure asErrorRate(Measure error) {
    return error.calledHere(error.label() + " rate", Measure.Unit.SHARE,
        error.equals(Measures.ERROR)
            ? "The share of rows with a wrong label."
            : error.description().replace(EITHER, "error rate"));
  }

  private static Measure asNrms(Measure error) {
    return error.calledHere(error.label().replaceFirst("(?i)error", "NRMS"), Measure.Unit.NUMBER,
        error.equals(Measures.ERROR)
            ? "The RMSE over the standard deviation of the true values; with several targets, their mean."
            : error.description().replace(EITHER, "NRMS"));
  }

  private static List<String> targetKeys(TableSpec resolved) {
    List<String> targets = Objects.requireNonNull(resolved.targets());
    List<Integer> horizons = resolved.horizon() == null ? List.of() : resolved.horizon().steps();
    return horizons.size() < 2
        ? targets
        : targets.stream().flatMap(target -> horizons.stream().map(horizon -> Target.key(target, horizon))).toList();
  }
}
