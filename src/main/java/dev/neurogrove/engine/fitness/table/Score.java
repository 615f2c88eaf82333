package dev.neurogrove.engine.fitness.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "How a network does on one part of the rows. A measure that is undefined there is null.")
public record Score(
    int rows,
    @Schema(description = "Error rate, or NRMS. With several targets: the share of rows with any class wrong, "
        + "or the mean NRMS.") @Nullable Double error,
    @Schema(description = "For classes: 1 - error.") @Nullable Double accuracy,
    @Schema(description = "For classes: Cohen's kappa; with several targets, their mean.") @Nullable Double kappa,
    @Schema(description = "For one class target: row counts by actual label, then by predicted label, in the order "
        + "of the model's labels.") @Nullable List<List<Integer>> confusion,
    @Schema(description = "For numbers: root mean squared error in the target's units, pooled over several "
        + "targets.") @Nullable Double rmse,
    @Schema(description = "For numbers: the largest absolute error in the target's units.") @Nullable Double maxError,
    @Schema(
        description = "With several targets: the same measures for each, in the problem's order.") @JsonInclude(Include.NON_NULL) @Nullable List<Score> targets) {}
