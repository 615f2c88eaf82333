package dev.neurogrove.experiments.summary;

import static dev.neurogrove.experiments.summary.RunMeasure.CONNECTIONS;
import static dev.neurogrove.experiments.summary.RunMeasure.ESTIMATED_ERROR;
import static dev.neurogrove.experiments.summary.RunMeasure.TEST_ERROR;
import static dev.neurogrove.experiments.summary.RunMeasure.TRAIN_ERROR;
import static dev.neurogrove.experiments.summary.RunMeasure.VALIDATION_ERROR;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Schema(description = "The run with the lowest estimated error where there is one, then validation error, training "
    + "error, connections and repetition. Test rows have no say.")
record BestRun(UUID id, UUID modelId, int repetition, @Nullable Double trainError, @Nullable Double validationError,
    @Nullable Double testError, int connections) {

  /** NaN sorts last and equals itself, so a measure that no run has leaves the choice to the next. */
  private static final Comparator<Trial> ORDER = Comparator.<Trial>comparingDouble(trial -> trial.get(ESTIMATED_ERROR))
      .thenComparingDouble(trial -> trial.get(VALIDATION_ERROR))
      .thenComparingDouble(trial -> trial.get(TRAIN_ERROR)).thenComparingDouble(trial -> trial.get(CONNECTIONS))
      .thenComparingInt(trial -> trial.run().repetition());

  static @Nullable BestRun of(List<Trial> trials) {
    return trials.stream().min(ORDER).map(best -> new BestRun(best.run().id(), best.modelId(), best.run().repetition(),
        best.get(TRAIN_ERROR), best.get(VALIDATION_ERROR), best.get(TEST_ERROR), (int) best.get(CONNECTIONS)))
        .orElse(null);
  }
}
