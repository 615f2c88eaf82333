package dev.neurogrove.problems.environment;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.environments.Environments;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.problems.Scoring;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "EnvironmentProblem", description = "A control task that the service simulates.")
public record EnvironmentSpec(
// @formatter:off
    @Schema(description = "Unique in the experiment. By default the environment's name.")
    @Size(min = 1, max = 200) @Nullable String name,
    @Schema(description = "One of those that GET /environments lists.", example = "double-pole")
    @NotBlank @Size(max = 200) String environment,
    @Schema(description = "How many episodes make one evaluation. By default 16 where starts are random, and else 1.")
    @Min(1) @Max(1000) @Nullable Integer episodes,
    @Schema(description = "Whether a run ends once it has solved the task.", defaultValue = "true")
    @Nullable Boolean stopWhenSolved) implements ProblemSpec {
  // @formatter:on

  @Override
  public EnvironmentSpec withName(@Nullable String newName) {
    return new EnvironmentSpec(newName, environment, episodes, stopWhenSolved);
  }

  @Override
  public Scoring scoring() {
    return new Scoring(Measures.FITNESS, List.of(Measures.SOLVED, Measures.EVALUATIONS_TO_SOLVE), List.of(),
        Environments.named(environment).filter(task -> !task.hasRandomStarts()).isPresent());
  }
}
