package dev.neurogrove.models.prediction;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Schema(description = "With several targets, `value` and `scores` are each an object keyed by the target's column.")
record Prediction(
    @Schema(description = "The label as the file had it, or a number in the target's units. Null where the "
        + "network's output is not finite.") @Nullable Object value,
    @Schema(description = "For classes, by label: probabilities if the network has `logits`, and else its raw "
        + "outputs.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, ?> scores) {}
