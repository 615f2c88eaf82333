package dev.neurogrove.models.prediction;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Schema(description = "With several targets, `value`, `scores`, `low` and `high` are each an object keyed by the "
    + "target's column, and with several horizons by such as `sales_h12`.")
record Prediction(
// @formatter:off
    @Schema(description = "The label as the file had it, or a number in the target's units. Null where the "
        + "network's output is not finite, or a cell that an anchor needs is missing.")
    @Nullable Object value,
    @Schema(description = "For classes, by label: probabilities if the network has `logits`, and else its raw outputs.")
    @JsonInclude(Include.NON_NULL) @Nullable Object scores,
    @Schema(description = "With `interval`: its lower end.") @JsonInclude(Include.NON_NULL) @Nullable Object low,
    @Schema(description = "With `interval`: its upper end.") @JsonInclude(Include.NON_NULL) @Nullable Object high,
    @Schema(description = "With `keep`: those cells of the row, as they were sent.")
    @JsonInclude(Include.NON_NULL) @Nullable Map<String, @Nullable Object> kept,
    @Schema(description = "For rows sent as a series with their times: the time that is forecast, as an ISO date or a "
        + "number. With several horizons, the first's.")
    @JsonInclude(Include.NON_NULL) @Nullable Object time,
    @Schema(description = "With several horizons: the time of each, keyed as `value` is.")
    @JsonInclude(Include.NON_NULL) @Nullable Map<String, Object> times,
    @Schema(description = "For rows sent as several series: the one that is forecast.")
    @JsonInclude(Include.NON_NULL) @Nullable String group) {}
// @formatter:on
