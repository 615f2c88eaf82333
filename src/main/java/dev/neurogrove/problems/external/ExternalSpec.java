package dev.neurogrove.problems.external;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.problems.ProblemSpec;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "ExternalProblem", description = "A fitness that clients work out, through ask and tell.")
public record ExternalSpec(
// @formatter:off
    @Schema(description = "Unique in the experiment. By default `external`.")
    @Size(min = 1, max = 200) @Nullable String name,
    @NotNull @Valid ExternalTask external) implements ProblemSpec {

  private static final int MAX_INPUTS = 5000;
  private static final int MAX_OUTPUTS = 1000;

  @JsonInclude(JsonInclude.Include.NON_NULL)
  @Schema(description = "What the service knows of the clients' task.")
  public record ExternalTask(
      @Schema(description = "The number of a network's inputs.", example = "8")
      @NotNull @Min(1) @Max(MAX_INPUTS) Integer inputs,
      @Schema(description = "The number of a network's outputs.", example = "4")
      @NotNull @Min(1) @Max(MAX_OUTPUTS) Integer outputs,
      @Schema(description = "Whether networks may have delayed connections, and so remember an episode's earlier "
          + "steps.", defaultValue = "false")
      @Nullable Boolean memory,
      @Schema(description = "Whether a fitness depends on its seed. The result is then chosen on several seeds. By "
          + "default the run finds out, by having each new best network evaluated once more.")
      @Nullable Boolean noisy,
      @Schema(description = "The run ends as solved when a network's mean fitness is shown to reach this.")
      @Nullable Double solvedFitness,
      @Schema(description = "For each input, the range that the clients map to -1 to 1 before they run a network. "
          + "The model then does the same.")
      @Nullable List<@Valid InputRange> inputRanges,
      @Schema(description = "What the clients make of the outputs, in order. The model then does the same. By "
          + "default each output is a number as it is.")
      @Nullable List<@Valid OutputAction> actions) {}

  public record InputRange(@NotNull Double low, @NotNull Double high) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  @Schema(description = "A choice, a number in a range, or with no field a number as it is.")
  public record OutputAction(
      @Schema(description = "Each has an output, and the largest wins.")
      @Size(min = 2, max = MAX_OUTPUTS) @Nullable List<Integer> choices,
      @Schema(description = "The action at an output of -1 or less.") @Nullable Double low,
      @Schema(description = "The action at an output of 1 or more.") @Nullable Double high) {
    // @formatter:on
    int outputs() {
      return choices == null ? 1 : choices.size();
    }
  }

  /** Clients choose the fitness by it. */
  @Override
  public boolean knownByName() {
    return true;
  }

  @Override
  public ExternalSpec withName(@Nullable String newName) {
    return new ExternalSpec(newName, external);
  }
}
