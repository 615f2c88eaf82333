package dev.neurogrove.experiments.summary;

import dev.neurogrove.runs.store.RunState;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

// @formatter:off
@Schema(description = "An experiment's statistics, from the runs that have succeeded so far.")
record Summary(
    UUID experimentId,
    RunState state,
    @Schema(description = "The runs that it covers.") int runs,
    int totalRuns,
    @Schema(description = "Those that its groups have. Arms can be compared on any of them.") List<MeasureView> measures,
    @Schema(description = "One for each problem and arm, in the order of the spec.") List<GroupSummary> groups,
    List<Ranking> rankings,
    List<MeanRanks> meanRanks,
    @Schema(description = "The arm that every other is compared with. Null where every pair is compared.")
    @Nullable String baseline,
    List<Comparison> comparisons) {}
// @formatter:on
