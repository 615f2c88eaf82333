package dev.neurogrove.runs.external;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.neurogrove.models.NeuronList;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;

@Schema(description = "A network whose fitness a run needs.")
record Evaluation(
// @formatter:off
    @Schema(description = "Goes back with its fitness.") String id,
    UUID runId,
    @Schema(description = "The name of the run's problem.") String problem,
    @Schema(description = "For all that is random in the evaluation; from 0 to 2^31 - 1.") int seed,
    @Schema(implementation = NeuronList.class) @JsonRawValue String network) {}
// @formatter:on
