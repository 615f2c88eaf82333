package dev.neurogrove.experiments.summary;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.runs.store.RunResult;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The numbers of a run's result, under the names that the summary and runs.csv give them. */
enum RunMeasure {

  TRAIN_ERROR("trainError", result -> of(result.train(), Measures.ERROR)),
  VALIDATION_ERROR("validationError", result -> of(result.validation(), Measures.ERROR)),
  TEST_ERROR("testError", result -> of(result.test(), Measures.ERROR)),
  ESTIMATED_ERROR("estimatedError", RunResult::estimatedError),
  TRAIN_ACCURACY("trainAccuracy", result -> of(result.train(), Measures.ACCURACY)),
  VALIDATION_ACCURACY("validationAccuracy", result -> of(result.validation(), Measures.ACCURACY)),
  TEST_ACCURACY("testAccuracy", result -> of(result.test(), Measures.ACCURACY)),
  TRAIN_KAPPA("trainKappa", result -> of(result.train(), Measures.KAPPA)),
  VALIDATION_KAPPA("validationKappa", result -> of(result.validation(), Measures.KAPPA)),
  TEST_KAPPA("testKappa", result -> of(result.test(), Measures.KAPPA)),
  TRAIN_RMSE("trainRmse", result -> of(result.train(), Measures.RMSE)),
  VALIDATION_RMSE("validationRmse", result -> of(result.validation(), Measures.RMSE)),
  TEST_RMSE("testRmse", result -> of(result.test(), Measures.RMSE)),
  TRAIN_MAX_ERROR("trainMaxError", result -> of(result.train(), Measures.MAX_ERROR)),
  VALIDATION_MAX_ERROR("validationMaxError", result -> of(result.validation(), Measures.MAX_ERROR)),
  TEST_MAX_ERROR("testMaxError", result -> of(result.test(), Measures.MAX_ERROR)),
  HIDDEN_NEURONS("hiddenNeurons", RunResult::hiddenNeurons),
  CONNECTIONS("connections", RunResult::connections),
  EVALUATIONS("evaluations", RunResult::evaluations),
  CPU_SECONDS("cpuSeconds", RunResult::cpuSeconds);

  /** Those by which arms are ranked and compared. Lower is better in each. */
  static final List<RunMeasure> COMPARED =
      List.of(TRAIN_ERROR, VALIDATION_ERROR, TEST_ERROR, ESTIMATED_ERROR, CONNECTIONS);

  private final String label;
  @SuppressWarnings("ImmutableEnumChecker")
  private final Function<RunResult, @Nullable Number> reader;

  RunMeasure(String label, Function<RunResult, @Nullable Number> reader) {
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

  private static @Nullable Double of(@Nullable Score score, Measure measure) {
    return score == null ? null : score.get(measure);
  }
}
