package dev.neurogrove.runs.store;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Progress", description = "An experiment's runs by state, and how far they have come.")
public record ProgressView(
// @formatter:off
    int total,
    int queued,
    int running,
    @Schema(description = "Those of the running ones that wait for clients to tell fitness.") int waiting,
    int succeeded,
    int failed,
    int cancelled,
    @Schema(description = "From 0 to 1. Each run has an equal share, which it fills generation by generation.")
    double fraction,
    @Schema(description = "An estimate from the pace so far; null until there is one.") @Nullable Double secondsLeft) {}
// @formatter:on
