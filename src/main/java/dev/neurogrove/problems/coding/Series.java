package dev.neurogrove.problems.coding;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.datasets.table.Step;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "How a forecast steps through time.")
public record Series(
    @Schema(description = "The column that orders the rows; absent where the file's order does.") @Nullable String time,
    @Schema(
        description = "Whether the training file's dates began with the day; absent if they left no doubt.") @Nullable Boolean dayFirst,
    Step step,
    @Schema(description = "How many steps after lag 1 the prediction lies.") int horizon) {}
