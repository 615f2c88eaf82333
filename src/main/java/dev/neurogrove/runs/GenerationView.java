package dev.neurogrove.runs;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.evolution.Generation;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Schema(name = "Generation", description = "The metrics of one generation. Errors and size are those of the best "
    + "network so far. An undefined number, such as the error on no rows, is null.")
record GenerationView(
// @formatter:off
    @Schema(description = "0 is the first population.") int generation,
    @Schema(description = "Error rate, or NRMS.") @Nullable Double trainError,
    @Nullable Double validationError,
    @Nullable Double testError,
    @Schema(description = "Counted from the start of the run.") long evaluations,
    @Schema(description = "The lowest cost in the population. Lower is better in every algorithm.")
    @Nullable Double bestCost,
    @Schema(description = "The mean of the population's finite costs.") @Nullable Double meanCost,
    int hiddenNeurons,
    int connections,
    @Schema(description = "Where there are layers: for each, from the inputs on, the mean absolute change of the best "
        + "solution's parameters.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Float> layerChange) {
  // @formatter:on

  static GenerationView of(Generation metrics) {
    float[] change = metrics.layerChange();
    return new GenerationView(metrics.generation(), metrics.trainError(), metrics.validationError(),
        metrics.testError(), metrics.evaluations(), metrics.bestCost(), metrics.meanCost(), metrics.hiddenNeurons(),
        metrics.connections(),
        change.length == 0 ? null : IntStream.range(0, change.length).mapToObj(layer -> change[layer]).toList());
  }
}
