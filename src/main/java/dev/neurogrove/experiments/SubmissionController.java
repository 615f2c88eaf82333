package dev.neurogrove.experiments;

import dev.neurogrove.platform.json.StrictJson;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.runs.store.ProgressRepository;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;
import tools.jackson.databind.JsonNode;

@RestController
@Tag(name = "Experiments")
class SubmissionController {

  private final SpecResolver resolver;
  private final StrictJson json;
  private final Submissions submissions;
  private final ProgressRepository progress;

  SubmissionController(SpecResolver resolver, StrictJson json, Submissions submissions, ProgressRepository progress) {
    this.resolver = resolver;
    this.json = json;
    this.submissions = submissions;
    this.progress = progress;
  }

  @Schema(description = "What a submission would queue.")
  record Validation(ExperimentSpec spec, @Schema(description = "The number of runs.") int runs,
      @Schema(description = "Those of them that would be taken over, whole or in part.") int reusedRuns) {}

  @PostMapping(ExperimentController.PATH)
  @Operation(summary = "Submit an experiment", description = "Queues one run for each problem, arm and repetition. A "
      + "full queue answers 429 with Retry-After.")
  @ApiResponse(responseCode = "202", description = "Queued. Location is the experiment's address.",
      content = @Content(schema = @Schema(implementation = ExperimentView.class)))
  // A generated client returns the type of the lowest status that is named, and that must be the experiment.
  @ApiResponse(responseCode = "2XX", description = "200, with validateOnly: nothing was queued.",
      content = @Content(schema = @Schema(implementation = Validation.class)))
  ResponseEntity<Object> submitExperiment(
      @io.swagger.v3.oas.annotations.parameters.RequestBody(required = true, content = @Content(
          mediaType = MediaType.APPLICATION_JSON_VALUE, schema = @Schema(implementation = ExperimentSpec.class)))
      @RequestBody JsonNode body,
      @Parameter(description = "Checks and resolves the spec, and queues nothing.")
      @RequestParam(defaultValue = "false") boolean validateOnly,
      @Parameter(description = "Makes a retry safe: the same body gives the first experiment again, another gives 422.")
      @RequestHeader(name = "Idempotency-Key", required = false)
      @Size(min = 1, max = 255) @Nullable String idempotencyKey) {
    Sweeps sweeps = new Sweeps(body);
    try {
      ExperimentSpec spec = json.bind(sweeps.body(), ExperimentSpec.class);
      return validateOnly ? validate(spec) : accept(submissions.submit(spec, body, idempotencyKey));
    } catch (ApiException refusal) {
      throw sweeps.asSubmitted(refusal);
    }
  }

  private ResponseEntity<Object> validate(ExperimentSpec spec) {
    SpecResolver.Resolved resolved = resolver.resolve(spec);
    return ResponseEntity.ok(new Validation(resolved.spec(), resolved.runs().size(), resolved.reuses().size()));
  }

  private ResponseEntity<Object> accept(Experiment experiment) {
    return ResponseEntity.accepted()
        .location(ServletUriComponentsBuilder.fromCurrentRequestUri().path("/{id}").build(experiment.getId()))
        .body(experiment.view(progress.get(experiment.getId())));
  }
}
