package dev.neurogrove.experiments;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.neurogrove.runs.store.Progress;
import dev.neurogrove.runs.store.ProgressView;
import dev.neurogrove.runs.store.RunState;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "Experiment", description = "Once done, it is `cancelled` if any run was, else `failed` if any run "
    + "did, else `succeeded`.")
public record ExperimentView(
// @formatter:off
    UUID id,
    String name,
    List<String> tags,
    RunState state,
    @Schema(description = "Whether every run has ended.") boolean done,
    ProgressView progress,
    Instant createdAt,
    @Nullable Instant startedAt,
    @Nullable Instant finishedAt,
    @Schema(implementation = ExperimentSpec.class, description = "The resolved spec. Lists and events leave it out.")
    @JsonRawValue @Nullable String spec,
    @Schema(types = "object", description = "The body as it was submitted, grids included. Lists and events leave it "
        + "out, and an experiment of 0.1.0 has none.") @JsonRawValue @Nullable String submitted) {
  // @formatter:on

  static ExperimentView of(Experiment.Heading heading, Progress progress, @Nullable String spec,
      @Nullable String submitted) {
    return new ExperimentView(heading.id(), heading.name(), List.of(heading.tags()),
        progress.state(), progress.done(), progress.view(),
        heading.createdAt(), progress.startedAt(), progress.finishedAt(), spec, submitted);
  }
}
