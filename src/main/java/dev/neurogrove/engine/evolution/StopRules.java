package dev.neurogrove.engine.evolution;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "Rules that end a run early, checked after each generation. All are off by default.")
public record StopRules(
    @Schema(description = "Stop once the training error is at most this.") @PositiveOrZero @Nullable Double targetError,
    @Schema(
        description = "Stop after this many generations in a row in which the best cost did not fall.") @Positive @Nullable Integer generationsWithoutImprovement,
    @Schema(description = "Stop once this many networks have been evaluated.") @Positive @Nullable Long evaluations,
    @Schema(description = "Stop once the run has worked this long, waiting not counted. The only rule that can make "
        + "two runs of one spec differ.") @Positive @Nullable Double seconds) {

  @Nullable
  StopReason reached(Generation last, int staleGenerations, double elapsedSeconds) {
    if (targetError != null && last.trainError() <= targetError) {
      return StopReason.TARGET_ERROR;
    }
    if (generationsWithoutImprovement != null && staleGenerations >= generationsWithoutImprovement) {
      return StopReason.NO_IMPROVEMENT;
    }
    if (evaluations != null && last.evaluations() >= evaluations) {
      return StopReason.EVALUATIONS;
    }
    return seconds != null && elapsedSeconds >= seconds ? StopReason.SECONDS : null;
  }
}
