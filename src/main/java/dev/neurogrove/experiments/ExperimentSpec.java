package dev.neurogrove.experiments;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.problems.ProblemSpec;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An experiment as submitted, or as resolved. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "Problems × arms × repetitions, at most 10,000 runs in all. A resolved spec has every default "
    + "filled in, and submitting it again gives the same results.")
public record ExperimentSpec(
// @formatter:off
    @Schema(description = "By default made from the arms and problems.")
    @Size(min = 1, max = ExperimentSpec.MAX_NAME_LENGTH) @Nullable String name,
    @NotNull(message = "is required") @Size(min = 1, max = 200) List<ProblemSpec> problems,
    @NotNull(message = "is required") @Size(min = 1, max = ExperimentSpec.MAX_ARMS) List<Arm> arms,
    @Schema(description = "How often each arm runs on each problem. All arms of one repetition get the same rows.",
        defaultValue = "1") @Min(1) @Max(ExperimentSpec.MAX_RUNS) Integer repetitions,
    @Schema(description = "Decides every random choice. By default drawn at random, or that of the experiment "
        + "which this continues.")
    @Min(0) @Max(ExperimentSpec.MAX_SEED) @Nullable Long seed,
    @Schema(description = "Words to find it by. The resolved spec leaves them out.")
    @Size(max = ExperimentSpec.MAX_TAGS) @Nullable List<@NotBlank @Size(max = ExperimentSpec.MAX_TAG_LENGTH) String> tags,
    @Schema(description = "An earlier experiment. Each run that it has finished with the same problem, arm and seed is "
        + "taken over, and a long run that only had fewer generations goes on from its end. The results are those of a "
        + "fresh submission, so the resolved spec leaves this out.") @Nullable UUID continues) {
  // @formatter:on

  /** The version of the stored form. */
  static final int VERSION = 1;
  static final int MAX_NAME_LENGTH = 200;
  static final int MAX_ARMS = 1000;
  static final int MAX_TAGS = 20;
  static final int MAX_TAG_LENGTH = 50;
  static final int MAX_RUNS = 10_000;
  /** JavaScript keeps whole numbers exact up to here. */
  static final long MAX_SEED = (1L << 53) - 1;

  public ExperimentSpec {
    repetitions = Objects.requireNonNullElse(repetitions, 1);
  }
}
