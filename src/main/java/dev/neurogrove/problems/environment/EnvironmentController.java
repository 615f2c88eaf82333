package dev.neurogrove.problems.environment;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.environments.Action;
import dev.neurogrove.engine.environments.Environment;
import dev.neurogrove.engine.environments.Environments;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Environments", description = "The control tasks that the service simulates.")
class EnvironmentController {

  @Schema(name = "EnvironmentList")
  record Listing(List<EnvironmentView> items) {}

  // @formatter:off
  @Schema(name = "Environment")
  record EnvironmentView(
      String name,
      @Schema(description = "The name as a heading.") String title,
      String description,
      @Schema(description = "What a controller sees, in the order of its inputs.") List<String> observations,
      ActionView action,
      @Schema(description = "The simulator's variables, as an episode shows them.") List<String> state,
      double secondsPerStep,
      @Schema(description = "Where an evaluation's episode is cut off.") int maxSteps,
      @Schema(description = "The mean fitness that solves it; where the description names a test, its steps.")
      double solvedAt,
      @Schema(description = "How many episodes make one evaluation by default.") int episodes,
      boolean randomStarts,
      boolean needsMemory) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  @Schema(name = "EnvironmentAction", description = "Either the number of a choice, or an amount within a range.")
  record ActionView(
      String name,
      @Schema(description = "What the actions 0, 1 and so on mean.") @Nullable List<String> choices,
      @Nullable Double min,
      @Nullable Double max) {}
  // @formatter:on

  @GetMapping("/api/v1/environments")
  @Operation(summary = "List the simulated tasks")
  Listing listEnvironments() {
    return new Listing(Environments.ALL.stream().map(EnvironmentController::view).toList());
  }

  private static EnvironmentView view(Environment environment) {
    ActionView action = switch (environment.action()) {
      case Action.Choice(String name, List<String> meanings) -> new ActionView(name, meanings, null, null);
      case Action.Amount(String name, double limit) -> new ActionView(name, null, -limit, limit);
    };
    String name = environment.name();
    return new EnvironmentView(name, Character.toUpperCase(name.charAt(0)) + name.substring(1).replace('-', ' '),
        environment.description(), environment.observationNames(),
        action, environment.stateNames(),
        environment.secondsPerStep(),
        environment.maxSteps(), environment.solvedAt(), EnvironmentProblems.usualEpisodes(environment),
        environment.hasRandomStarts(), environment.properties().contains(Environment.Property.PARTIALLY_OBSERVED));
  }
}
