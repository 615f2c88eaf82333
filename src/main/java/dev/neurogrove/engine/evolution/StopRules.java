package dev.neurogrove.engine.evolution;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.ProblemShape;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import java.util.List;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "Rules that end a run early, checked after each generation. All are off by default.")
public record StopRules(
    @Schema(
        description = "On a table: stop once the training error is at most this.") @PositiveOrZero @Nullable Double targetError,
    @Schema(
        description = "On other problems: stop once a generation's best fitness is at least this.") @Nullable Double targetFitness,
    @Schema(
        description = "Stop after this many generations in a row in which the best cost did not fall.") @Positive @Nullable Integer generationsWithoutImprovement,
    @Schema(description = "Stop once this many networks have been evaluated.") @Positive @Nullable Long evaluations,
    @Schema(description = "Stop once the run has worked this long, waiting not counted. The only rule that can make "
        + "two runs of one spec differ.") @Positive @Nullable Double seconds) {

  /** A target that the problem does not measure would never be reached. */
  public List<Arm.Objection> objections(ProblemShape shape) {
    if (shape.rows() == null && targetError != null) {
      return List.of(new Arm.Objection("stop.targetError", "is for tables: use stop.targetFitness"));
    }
    return shape.rows() != null && targetFitness != null
        ? List.of(new Arm.Objection("stop.targetFitness", "is not for tables: use stop.targetError"))
        : List.of();
  }

  @Nullable
  StopReason reached(Generation last, int staleGenerations, double elapsedSeconds) {
    if (targetError != null && last.value(Measures.TRAIN_ERROR) <= targetError) {
      return StopReason.TARGET_ERROR;
    }
    if (targetFitness != null && last.value(Measures.BEST_FITNESS) >= targetFitness) {
      return StopReason.TARGET_FITNESS;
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
