package dev.neurogrove.experiments;

import dev.neurogrove.runs.store.RunState;
import io.swagger.v3.oas.annotations.Parameter;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** Which experiments a list holds. One must pass all that is given. */
@ParameterObject
record ExperimentFilter(
    @Parameter(description = "Only those in this state.") @Nullable RunState state,
    @Parameter(description = "Only those with this tag.") @Nullable String tag,
    @Parameter(description = "Only those whose name holds this, in any letter case.") @Nullable String name,
    @Parameter(description = "Only those that use the data set with this id or name.") @Nullable String dataset) {}
