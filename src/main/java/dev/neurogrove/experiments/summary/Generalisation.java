package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.fitness.Measures;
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
    double worstTrain = Trace.worst(traces, Measures.TRAIN_ERROR);
    double worstTest = Trace.worst(traces, Measures.TEST_ERROR);
    for (Trace trace : traces) {
      long[] starts = trace.generations().starts();
      double[] ownTrain = trace.values(Measures.TRAIN_ERROR, worstTrain);
      double[] ownTest = trace.values(Measures.TEST_ERROR, worstTest);
      for (int step = 0; ownTrain != null && ownTest != null && step < starts.length; step++) {
        long end = step + 1 < starts.length ? starts[step + 1] : all;
        for (int generation = (int) starts[step]; generation < end; generation++) {
          train[generation] += ownTrain[step];
          test[generation] += ownTest[step];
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
