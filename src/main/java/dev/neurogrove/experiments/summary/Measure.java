package dev.neurogrove.experiments.summary;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.neurogrove.runs.store.RunResult;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The numbers of a run's result, under the names that the summary and runs.csv give them. */
enum Measure {

  TRAIN_ERROR("trainError", result -> result.train().error()),
  VALIDATION_ERROR("validationError", result -> result.validation().error()),
  TEST_ERROR("testError", result -> result.test().error()),
  ESTIMATED_ERROR("estimatedError", RunResult::estimatedError),
  TRAIN_ACCURACY("trainAccuracy", result -> result.train().accuracy()),
  VALIDATION_ACCURACY("validationAccuracy", result -> result.validation().accuracy()),
  TEST_ACCURACY("testAccuracy", result -> result.test().accuracy()),
  TRAIN_KAPPA("trainKappa", result -> result.train().kappa()),
  VALIDATION_KAPPA("validationKappa", result -> result.validation().kappa()),
  TEST_KAPPA("testKappa", result -> result.test().kappa()),
  TRAIN_RMSE("trainRmse", result -> result.train().rmse()),
  VALIDATION_RMSE("validationRmse", result -> result.validation().rmse()),
  TEST_RMSE("testRmse", result -> result.test().rmse()),
  TRAIN_MAX_ERROR("trainMaxError", result -> result.train().maxError()),
  VALIDATION_MAX_ERROR("validationMaxError", result -> result.validation().maxError()),
  TEST_MAX_ERROR("testMaxError", result -> result.test().maxError()),
  HIDDEN_NEURONS("hiddenNeurons", RunResult::hiddenNeurons),
  CONNECTIONS("connections", RunResult::connections),
  EVALUATIONS("evaluations", RunResult::evaluations),
  CPU_SECONDS("cpuSeconds", RunResult::cpuSeconds);

  /** Those by which arms are ranked and compared. Lower is better in each. */
  static final List<Measure> COMPARED =
      List.of(TRAIN_ERROR, VALIDATION_ERROR, TEST_ERROR, ESTIMATED_ERROR, CONNECTIONS);

  private final String label;
  @SuppressWarnings("ImmutableEnumChecker")
  private final Function<RunResult, @Nullable Number> reader;

  Measure(String label, Function<RunResult, @Nullable Number> reader) {
    this.label = label;
    this.reader = reader;
  }

  @JsonValue
  String label() {
    return label;
  }

  @Nullable
  Number of(RunResult result) {
    return reader.apply(result);
  }
}
