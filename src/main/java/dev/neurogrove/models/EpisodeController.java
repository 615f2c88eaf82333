package dev.neurogrove.models;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.neurogrove.engine.environments.Environment;
import dev.neurogrove.engine.environments.Environments;
import dev.neurogrove.engine.environments.Episode;
import dev.neurogrove.engine.environments.Recording;
import dev.neurogrove.engine.environments.Simulator;
import dev.neurogrove.engine.environments.Starts;
import dev.neurogrove.engine.network.Scratch;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.web.ApiException;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Models")
class EpisodeController {
  private static final long FRAME_BYTES = 128;

  private final ModelStore models;
  private final MemoryBudget budget;

  EpisodeController(ModelStore models, MemoryBudget budget) {
    this.models = models;
    this.budget = budget;
  }

  enum Ending {
    @JsonProperty("failed")
    FAILED,
    @JsonProperty("goal")
    GOAL,
    @JsonProperty("timeLimit")
    TIME_LIMIT,
    @JsonProperty("maxSteps")
    MAX_STEPS
  }

  // @formatter:off
  @Schema(name = "Episode")
  record EpisodeView(
      String environment,
      long seed,
      double secondsPerStep,
      int steps,
      @Schema(description = "Of the steps shown. Null if the network's output overflowed.") @Nullable Double fitness,
      @Schema(description = "`timeLimit` is the task's own limit, and `maxSteps` that of this request.") Ending end,
      @Schema(description = "The names of a step's state variables.") List<String> state,
      @Schema(description = "The names of its observations.") List<String> observations,
      @Schema(description = "Each step's state and observations before its action, the action, and the reward.")
      List<Recording.Frame> items,
      @Schema(description = "The state after the last step.") float[] finalState) {}
  // @formatter:on

  @GetMapping("/api/v1/models/{id}/episode")
  @Operation(summary = "Play one episode of a controller, step by step")
  EpisodeView playEpisode(@PathVariable UUID id,
      @Parameter(description = "Picks the start, where starts are random.") @RequestParam(defaultValue = "1") long seed,
      @Parameter(description = "Cuts a longer episode short.") @RequestParam(defaultValue = "1000")
      @Min(1) @Max(100_000) int maxSteps) {
    LoadedModel model = models.load(id);
    Environment environment = environmentOf(model);
    int limit = Math.min(maxSteps, environment.maxSteps());
    budget.reserve(FRAME_BYTES * limit + (long) Simulator.BYTES_PER_WEIGHT * model.network().parameters().length,
        "Playing this episode").untilAnswered();
    float[][] start = Starts.independent(environment, 1, RandomStream.of(seed));
    try {
      List<Episode> played = new Simulator(environment, Workers.CALLER).player(model.network()).play(start, limit);
      Recording recording = Recording.of(environment, model.network(), start[0], limit);
      double fitness = environment.meanFitness(played);
      return new EpisodeView(environment.name(), seed, environment.secondsPerStep(), recording.frames().size(),
          Double.isFinite(fitness) ? fitness : null, ending(environment, played.getFirst()), environment.stateNames(),
          environment.observationNames(), recording.frames(), recording.finalState());
    } finally {
      Scratch.release();
    }
  }

  private static Environment environmentOf(LoadedModel model) {
    Object name = model.provenance().ofProblem("environment");
    return Environments.named(String.valueOf(name)).orElseThrow(() -> ApiException.conflict(
        "Model " + model.id()
            + " was not evolved in one of the service's environments, so it has no episode to play."));
  }

  private static Ending ending(Environment environment, Episode episode) {
    if (episode.ended()) {
      return environment.properties().contains(Environment.Property.ENDS_AT_GOAL) ? Ending.GOAL : Ending.FAILED;
    }
    return episode.steps() == environment.maxSteps() ? Ending.TIME_LIMIT : Ending.MAX_STEPS;
  }
}
