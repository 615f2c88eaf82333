package dev.neurogrove.experiments.summary;

import dev.neurogrove.experiments.summary.statistics.Estimate;
import dev.neurogrove.models.FunctionCounts;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "Group", description = "One arm on one problem. A measure that no run has, such as kappa for numbers, "
    + "has a count of 0.")
record GroupSummary(
    String problem,
    String arm,
    @Schema(description = "The runs that it covers, which are those that have succeeded.") int runs,
    int totalRuns,
    Estimate trainError,
    Estimate validationError,
    Estimate testError,
    Estimate estimatedError,
    Estimate trainAccuracy,
    Estimate validationAccuracy,
    Estimate testAccuracy,
    Estimate trainKappa,
    Estimate validationKappa,
    Estimate testKappa,
    Estimate trainRmse,
    Estimate validationRmse,
    Estimate testRmse,
    Estimate trainMaxError,
    Estimate validationMaxError,
    Estimate testMaxError,
    Estimate hiddenNeurons,
    Estimate connections,
    Estimate evaluations,
    Estimate cpuSeconds,
    Generalisation relativeGeneralisationCapacity,
    @Schema(description = "Null where the algorithm has no layers.") @Nullable LayerChange layerChange,
    @Schema(description = "Summed over the runs' final networks.") FunctionCounts functions,
    @Nullable BestRun bestRun) {

  static GroupSummary of(Group group, List<Trace> traces, FunctionCounts functions) {
    return new GroupSummary(group.problem, group.arm, group.trials.size(), group.totalRuns(),
        group.estimate(RunMeasure.TRAIN_ERROR), group.estimate(RunMeasure.VALIDATION_ERROR),
        group.estimate(RunMeasure.TEST_ERROR), group.estimate(RunMeasure.ESTIMATED_ERROR),
        group.estimate(RunMeasure.TRAIN_ACCURACY),
        group.estimate(RunMeasure.VALIDATION_ACCURACY), group.estimate(RunMeasure.TEST_ACCURACY),
        group.estimate(RunMeasure.TRAIN_KAPPA), group.estimate(RunMeasure.VALIDATION_KAPPA),
        group.estimate(RunMeasure.TEST_KAPPA), group.estimate(RunMeasure.TRAIN_RMSE),
        group.estimate(RunMeasure.VALIDATION_RMSE), group.estimate(RunMeasure.TEST_RMSE),
        group.estimate(RunMeasure.TRAIN_MAX_ERROR), group.estimate(RunMeasure.VALIDATION_MAX_ERROR),
        group.estimate(RunMeasure.TEST_MAX_ERROR), group.estimate(RunMeasure.HIDDEN_NEURONS),
        group.estimate(RunMeasure.CONNECTIONS), group.estimate(RunMeasure.EVALUATIONS),
        group.estimate(RunMeasure.CPU_SECONDS),
        Generalisation.of(traces), LayerChange.of(traces), functions, BestRun.of(group.trials));
  }
}
