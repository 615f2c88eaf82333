package dev.neurogrove.experiments.summary;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Score;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * One number of a run's result, such as the AUC on the test rows.
 *
 * @param part null for a measure of the whole run
 * @param target one of several targets; null for all of them together
 * @param ofBaseline whether it is the trivial rule's, and not the network's
 */
record RunMeasure(Measure measure, @Nullable String part, @Nullable String target, boolean ofBaseline) {
  static final String TRAIN = "train";
  static final String VALIDATION = "validation";
  static final String TEST = "test";
  static final List<String> PARTS = List.of(TRAIN, VALIDATION, TEST);

  /** As tables show them. Targets keep the order in which they came. */
  static final Comparator<RunMeasure> ORDER = Comparator.comparing(RunMeasure::ofBaseline)
      .thenComparing(each -> each.target != null).thenComparingInt(each -> Measures.place(each.measure.name()))
      .thenComparingInt(each -> each.part == null ? -1 : PARTS.indexOf(each.part));

  static RunMeasure ofRun(Measure measure) {
    return new RunMeasure(measure, null, null, false);
  }

  static RunMeasure of(String part, Measure measure) {
    return new RunMeasure(measure, part, null, false);
  }

  /** All that a measure gives: one for each part, one for the run, or none. */
  static Stream<RunMeasure> allOf(Measure measure) {
    return measure.in(Measure.Scope.SCORE)
        ? PARTS.stream().map(part -> of(part, measure))
        : Stream.of(ofRun(measure)).filter(_ -> measure.in(Measure.Scope.RUN));
  }

  RunMeasure baseline() {
    return new RunMeasure(measure, part, target, true);
  }

  /** Such as "testRmse", whoever's it is. */
  String field() {
    return part == null ? measure.name() : part + StringUtils.capitalize(measure.name());
  }

  /** Unique in a problem, such as "testRmse", "testRmse_mass" or "baselineTestRmse". */
  @JsonValue
  String name() {
    return (ofBaseline ? Score.BASELINE + StringUtils.capitalize(field()) : field())
        + (target == null ? "" : "_" + target);
  }
}
