package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.fitness.Measure;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

@Schema(name = "Measure", description = "What a named number means, and how to show it.")
record MeasureView(
// @formatter:off
    @Schema(description = "As in JSON and CSV files, such as `auc` in a score and `testAuc` in a summary.") String name,
    @Schema(description = "Its name in the list of all measures.") String measure,
    @Schema(description = "The part that it is taken on, if its name has one.") @Nullable String part,
    String label,
    @Schema(description = "Which way is better.") Measure.Direction direction,
    @Schema(description = "A `share` lies from 0 to 1. `target` is the target column's own unit.") Measure.Unit unit,
    String description,
    @Schema(description = "Where it is taken: in a part's `score`, once for a `run`, or for each `generation`. A "
        + "`curve` is among a study's default curves.")
    List<Measure.Scope> scopes) {
  // @formatter:on

  static MeasureView of(Measure measure) {
    return of(measure.name(), null, measure.label(), measure);
  }

  static MeasureView of(RunMeasure each) {
    String label = each.measure().label();
    String part = each.part();
    if (part != null) {
      // "Error" becomes "Test error", and "AUC" becomes "Test AUC".
      label = (part.equals(RunMeasure.TRAIN) ? "Training" : StringUtils.capitalize(part)) + " "
          + (label.matches(".\\p{Ll}.*") ? StringUtils.uncapitalize(label) : label);
    }
    return of(each.name(), part, each.target() == null ? label : label + ", " + each.target(), each.measure());
  }

  private static MeasureView of(String name, @Nullable String part, String label, Measure measure) {
    return new MeasureView(name, measure.name(), part, label, measure.direction(), measure.unit(),
        measure.description(), measure.scopes().stream().sorted().toList());
  }
}
