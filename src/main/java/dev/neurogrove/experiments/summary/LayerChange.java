package dev.neurogrove.experiments.summary;

import dev.neurogrove.experiments.summary.statistics.Estimate;
import dev.neurogrove.experiments.summary.statistics.Friedman;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

// @formatter:off
@Schema(description = "How much the best solution's parameters change in a generation.")
record LayerChange(
    @Schema(description = "For each connection layer from the inputs on, over the runs' means from generation 1.")
    List<Estimate> layers,
    @Schema(description = "Friedman's test of whether the layers differ within runs. Null with one run or layer.")
    @Nullable Double pValue,
    @Schema(description = "Whether p is below 0.05: the diversity paper's \"D\", as against \"s\".")
    @Nullable Boolean layersDiffer) {
  // @formatter:on

  private static final double LEVEL = 0.05;

  /** Null where the algorithm has no layers. */
  static @Nullable LayerChange of(List<Trace> traces) {
    int layers = traces.stream().mapToInt(trace -> trace.layerChange().length).max().orElse(0);
    if (layers == 0) {
      return null;
    }
    List<double[]> runs = traces.stream().map(Trace::layerChange).filter(run -> run.length == layers).toList();
    Double pValue = Friedman.of(runs).pValue();
    return new LayerChange(IntStream.range(0, layers)
        .mapToObj(layer -> Estimate.of(runs.stream().mapToDouble(run -> run[layer]).toArray())).toList(), pValue,
        pValue == null ? null : pValue < LEVEL);
  }
}
