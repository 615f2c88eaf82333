package dev.neurogrove.runs.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "Run", description = "One arm on one problem in one repetition.")
public record RunView(
// @formatter:off
    UUID id,
    UUID experimentId,
    String problem,
    String arm,
    @Schema(description = "Counted from 0.") int repetition,
    RunState state,
    @Schema(description = "Present while it is running but waits for clients to tell fitness, and so holds no thread.")
    @Nullable Boolean waiting,
    @Schema(description = "How often it was started, planned hand-overs included.") int attempts,
    @Schema(description = "How many generations are stored, generation 0 included.") int generations,
    @Schema(description = "The generation at which it ends, unless a stop rule ends it sooner.") int lastGeneration,
    @Nullable Instant startedAt,
    @Nullable Instant finishedAt,
    @Schema(description = "Present once it has succeeded, or was cancelled after generation 0.")
    @Nullable RunResult result,
    @Schema(description = "Why it failed, and what to change.") @Nullable String failure,
    @Schema(description = "Says so if the run had to start over from its seed, or waits for a larger worker.")
    @Nullable String notice,
    @Schema(description = "The run of an earlier experiment that this one took over, or went on from.")
    @Nullable UUID reusedFrom) {
  // @formatter:on

  /** For keeping thousands in memory, since a result with many classes is large. */
  public RunView withoutResult() {
    return new RunView(id, experimentId, problem, arm, repetition, state, waiting, attempts, generations,
        lastGeneration, startedAt, finishedAt, null, failure, notice, reusedFrom);
  }
}
