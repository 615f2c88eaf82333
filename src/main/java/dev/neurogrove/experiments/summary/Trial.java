package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.evolution.StopReason;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.runs.store.RunResult;
import dev.neurogrove.runs.store.RunView;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run, with its result cut down to numbers so that ten thousand fit in memory.
 *
 * @param run without its result
 * @param result absent until the run has one
 */
record Trial(RunView run, @Nullable Digest result) {

  /**
   * @param values at the places that its {@link ProblemRuns} gives the measures; NaN where undefined
   * @param parts those that its problem has
   */
  record Digest(UUID modelId, String fingerprint, StopReason stopReason, double[] values,
      Map<String, PartDigest> parts) {}

  /** @param baseline the trivial rule's name */
  record PartDigest(@Nullable Object rows, boolean overflowed, @Nullable String baseline, boolean beatsBaseline) {
    static final PartDigest ABSENT = new PartDigest(null, false, null, false);
  }

  static Trial of(RunView run, List<String> targets, ToIntFunction<RunMeasure> places) {
    RunResult result = run.result();
    if (result == null) {
      return new Trial(run, null);
    }
    Map<Integer, Double> found = new HashMap<>();
    ObjDoubleConsumer<RunMeasure> keep = (measure, value) -> found.put(places.applyAsInt(measure), value);
    read(result.measures(), null, null, false, keep);
    Map<String, PartDigest> parts = new HashMap<>();
    result.scores().forEach((part, score) -> {
      readWithTargets(score, part, targets, false, keep);
      readWithTargets(score.baseline(), part, targets, true, keep);
      parts.put(part, new PartDigest(score.fields().get(Score.ROWS), overflowed(score, part),
          score.baseline().text(Score.NAME), score.is(Score.BEATS_BASELINE)));
    });
    double[] values = new double[Collections.max(found.keySet()) + 1];
    Arrays.setAll(values, place -> found.getOrDefault(place, Double.NaN));
    return new Trial(run.withoutResult(),
        new Digest(result.modelId(), result.fingerprint(), result.stopReason(), values, Map.copyOf(parts)));
  }

  private static void readWithTargets(Score score, String part, List<String> names, boolean ofBaseline,
      ObjDoubleConsumer<RunMeasure> keep) {
    read(score, part, null, ofBaseline, keep);
    List<Score> targets = score.targets();
    for (int index = 0; index < targets.size(); index++) {
      String name = targets.get(index).text(Score.TARGET);
      read(targets.get(index), part, name == null ? names.get(index) : name, ofBaseline, keep);
    }
  }

  private static void read(Score score, @Nullable String part, @Nullable String target, boolean ofBaseline,
      ObjDoubleConsumer<RunMeasure> keep) {
    Measure.Scope scope = part == null ? Measure.Scope.RUN : Measure.Scope.SCORE;
    // A result of 0.1.0 pools several targets' units, which means nothing.
    boolean pooled = score.fields().containsKey(Score.TARGETS);
    score.fields().keySet()
        .forEach(name -> Measures.named(name).filter(measure -> measure.in(scope)).ifPresent(measure -> {
          Double value = pooled && measure.unit() == Measure.Unit.TARGET ? null : score.get(measure);
          if (value != null || (target == null && !ofBaseline)) {
            keep.accept(new RunMeasure(measure, part, target, ofBaseline), value == null ? Double.NaN : value);
          }
        }));
  }

  /** Where a score has no flag for it, as in 0.1.0, it shows in a test that has cases and yet no error or fitness. */
  private static boolean overflowed(Score score, String part) {
    return score.is(Score.OVERFLOWED) || (part.equals(RunMeasure.TEST)
        && !Integer.valueOf(0).equals(score.fields().get(Score.ROWS))
        && Stream.of(Measures.ERROR, Measures.FITNESS).anyMatch(main -> score.fields().containsKey(main.name()))
        && Stream.of(Measures.ERROR, Measures.FITNESS, Measures.MAX_ERROR)
            .allMatch(measure -> score.get(measure) == null));
  }

  /** NaN where it has none. */
  double value(int place) {
    return result == null || place < 0 || place >= result.values.length ? Double.NaN : result.values[place];
  }

  PartDigest part(@Nullable String part) {
    return result == null || part == null ? PartDigest.ABSENT : result.parts.getOrDefault(part, PartDigest.ABSENT);
  }

  boolean overflowed() {
    return RunMeasure.PARTS.stream().anyMatch(part -> part(part).overflowed());
  }

  long bytes() {
    return result == null ? 600 : 1200 + (long) Double.BYTES * result.values.length;
  }
}
