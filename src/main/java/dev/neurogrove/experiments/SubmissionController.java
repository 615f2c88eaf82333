package dev.neurogrove.experiments;

import dev.neurogrove.runs.store.ProgressRepository;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

@RestController
@Tag(name = "Experiments")
class SubmissionController {

  private final SpecResolver resolver;
  private final Submissions submissions;
  private final ProgressRepository progress;

  SubmissionController(SpecResolver resolver, Submissions submissions, ProgressRepository progress) {
    this.resolver = resolver;
    this.submissions = submissions;
    this.progress = progress;
  }

  @Schema(description = "What a submission would queue.")
  record Validation(ExperimentSpec spec, @Schema(description = "The number of runs.") int runs) {}

  @PostMapping(ExperimentController.PATH)
  @Operation(summary = "Submit an experiment", description = "Queues one run for each problem, arm and repetition. A "
      + "full queue answers 429 with Retry-After.")
  @ApiResponse(responseCode = "202", description = "Queued. Location is the experiment's address.",
      content = @Content(schema = @Schema(implementation = ExperimentView.class)))
  // A generated client returns the type of the lowest status that is named, and that must be the experiment.
  @ApiResponse(responseCode = "2XX", description = "200, with validateOnly: nothing was queued.",
      content = @Content(schema = @Schema(implementation = Validation.class)))
  ResponseEntity<Object> submitExperiment(@RequestBody ExperimentSpec spec,
      @Parameter(description = "Checks and resolves the spec, and queues nothing.")
      @RequestParam(defaultValue = "false") boolean validateOnly,
      @Parameter(description = "Makes a retry safe: the same body gives the first experiment again, another gives 422.")
      @RequestHeader(name = "Idempotency-Key", required = false)
      @Size(min = 1, max = 255) @Nullable String idempotencyKey) {
    if (validateOnly) {
      SpecResolver.Resolved resolved = resolver.resolve(spec);
      return ResponseEntity.ok(new Validation(resolved.spec(), resolved.runs().size()));
    }
    Experiment experiment = submissions.submit(spec, idempotencyKey);
    return ResponseEntity.accepted()
        .location(ServletUriComponentsBuilder.fromCurrentRequestUri().path("/{id}").build(experiment.getId()))
        .body(experiment.view(progress.get(experiment.getId())));
  }
}
