package dev.neurogrove.models.prediction;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Schema(description = "With several targets, `value`, `scores`, `low` and `high` are each an object keyed by the "
    + "target's column.")
record Prediction(
// @formatter:off
    @Schema(description = "The label as the file had it, or a number in the target's units. Null where the "
        + "network's output is not finite.")
    @Nullable Object value,
    @Schema(description = "For classes, by label: probabilities if the network has `logits`, and else its raw outputs.")
    @JsonInclude(Include.NON_NULL) @Nullable Object scores,
    @Schema(description = "With `interval`: its lower end.") @JsonInclude(Include.NON_NULL) @Nullable Object low,
    @Schema(description = "With `interval`: its upper end.") @JsonInclude(Include.NON_NULL) @Nullable Object high,
    @Schema(description = "With `keep`: those cells of the row, as they were sent.")
    @JsonInclude(Include.NON_NULL) @Nullable Map<String, @Nullable Object> kept) {}
// @formatter:on
