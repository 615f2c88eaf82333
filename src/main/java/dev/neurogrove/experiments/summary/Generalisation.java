package dev.neurogrove.experiments.summary;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "Relative generalisation capacity: per generation, the runs' mean training error over their "
    + "mean test error; then the mean over generations.")
record Generalisation(
    @Nullable Double value,
    @Schema(description = "The generations in the mean, generation 0 included.") int generations,
    @Schema(description = "Those whose mean test error is zero or undefined.") int generationsLeftOut) {

  static Generalisation of(List<Trace> traces) {
    int all = 1 + (int) traces.stream().mapToLong(trace -> trace.generations().end()).max().orElse(-1);
    double[] train = new double[all];
    double[] test = new double[all];
    for (Trace trace : traces) {
      long[] starts = trace.generations().starts();
      for (int step = 0; step < starts.length; step++) {
        if (Double.isFinite(trace.train()[step] + trace.test()[step])) {
          long end = step + 1 < starts.length ? starts[step + 1] : all;
          for (int generation = (int) starts[step]; generation < end; generation++) {
            train[generation] += trace.train()[step];
            test[generation] += trace.test()[step];
          }
        }
      }
    }
    double sum = 0;
    int counted = 0;
    for (int generation = 0; generation < all; generation++) {
      if (test[generation] > 0) {
        sum += train[generation] / test[generation];
        counted++;
      }
    }
    return new Generalisation(counted == 0 ? null : sum / counted, counted, all - counted);
  }
}
