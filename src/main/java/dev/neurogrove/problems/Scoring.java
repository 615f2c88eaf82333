package dev.neurogrove.problems;

import dev.neurogrove.engine.fitness.Measure;
import java.util.List;

/**
 * How a problem's runs are judged, as far as that is known before any has ended.
 *
 * @param main the measure of a score that says most
 * @param measures those that a summary and a table show even while no run has them, under this problem's own labels
 * @param sameTestRows whether all repetitions are tested on the same cases
 */
public record Scoring(Measure main, List<Measure> measures, List<String> targets, boolean sameTestRows) {
  public static Scoring by(Measure main) {
    return new Scoring(main, List.of(), List.of(), false);
  }

  /** With this problem's label and unit. */
  public Measure ownFormOf(Measure measure) {
    return measures.stream().filter(own -> own.name().equals(measure.name())).findFirst().orElse(measure);
  }
}
