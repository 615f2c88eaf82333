package dev.neurogrove.experiments.summary;

import dev.neurogrove.runs.store.RunResult;
import dev.neurogrove.runs.store.RunView;
import java.util.Arrays;
import java.util.UUID;

/** A run that has succeeded, cut down to its measures so that ten thousand fit in memory. Undefined ones are NaN. */
record Trial(RunView run, UUID modelId, double[] measures) {

  static Trial of(RunView run, RunResult result) {
    double[] measures = Arrays.stream(RunMeasure.values()).mapToDouble(measure -> {
      Number value = measure.of(result);
      return value == null ? Double.NaN : value.doubleValue();
    }).toArray();
    return new Trial(run.withoutResult(), result.modelId(), measures);
  }

  double get(RunMeasure measure) {
    return measures[measure.ordinal()];
  }
}
