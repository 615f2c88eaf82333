package dev.neurogrove.experiments;

import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.Page;
import dev.neurogrove.platform.web.PageQuery;
import dev.neurogrove.platform.web.Polls;
import dev.neurogrove.runs.Cancellation;
import dev.neurogrove.runs.store.ProgressRepository;
import dev.neurogrove.runs.store.ProgressWatch;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(ExperimentController.PATH)
@Tag(name = "Experiments")
class ExperimentController {

  static final String PATH = "/api/v1/experiments";

  private final ExperimentRepository experiments;
  private final ExperimentLists lists;
  private final ProgressRepository progress;
  private final ProgressWatch watch;
  private final Cancellation cancellation;
  private final Polls polls;
  private final Specs specs;

  ExperimentController(ExperimentRepository experiments, ExperimentLists lists, ProgressRepository progress,
      ProgressWatch watch, Cancellation cancellation, Polls polls, Specs specs) {
    this.experiments = experiments;
    this.lists = lists;
    this.progress = progress;
    this.watch = watch;
    this.cancellation = cancellation;
    this.polls = polls;
    this.specs = specs;
  }

  @GetMapping
  @Operation(summary = "List experiments", description = "Newest first, with their progress and without their specs.")
  Page<ExperimentView> listExperiments(ExperimentFilter filter, PageQuery query) {
    List<ExperimentLists.Entry> found = lists
        .find(filter, query.after(Long::valueOf).orElse(Long.MAX_VALUE), query.limit()).limit(query.limit()).toList();
    return query.page(found, entry -> entry.heading().position())
        .map(entry -> ExperimentView.of(entry.heading(), entry.progress(), null, null));
  }

  @PatchMapping("/{id}")
  @Operation(summary = "Change an experiment's name or tags", description = "Its spec stays as it was resolved.")
  @io.swagger.v3.oas.annotations.parameters.RequestBody(
      content = @Content(examples = @ExampleObject("{\"name\": \"A first look at Iris\", \"tags\": [\"iris\"]}"),
          schema = @Schema(implementation = ExperimentLabels.class), mediaType = "application/json"),
      required = true)
  @Transactional
  ExperimentView labelExperiment(@PathVariable UUID id, @Valid @RequestBody ExperimentLabels labels) {
    if (!labels.objections().isEmpty()) {
      throw ApiException.invalid(labels.objections());
    }
    experiments.get(id).relabel(labels);
    return view(id);
  }

  @GetMapping("/{id}")
  @Operation(summary = "Read an experiment")
  ExperimentView getExperiment(@PathVariable UUID id,
      @Parameter(description = "Answers as soon as the experiment is done, or after this many seconds.")
      @RequestParam(defaultValue = "0") @Min(0) @Max(86_400) double wait) throws InterruptedException {
    if (wait > 0) {
      Instant deadline = Instant.now().plusMillis((long) (1000 * wait));
      try (ProgressWatch.Subscription subscription = watch.subscribe(id)) {
        boolean more = true;
        while (more && Instant.now().isBefore(deadline)) {
          more = subscription.advance();
        }
      }
    }
    specs.reserveText(id);
    return polls.inTurn(() -> view(id));
  }

  @PostMapping("/{id}/cancel")
  @Operation(summary = "Cancel an experiment", description = "Finished runs stay. The others keep their generations "
      + "and their best models so far.")
  ExperimentView cancelExperiment(@PathVariable UUID id) {
    cancellation.cancelExperiment(id);
    specs.reserveText(id);
    return view(id);
  }

  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Operation(summary = "Delete an experiment", description = "With its runs, generations and models. Work on it stops.")
  @Transactional
  void deleteExperiment(@PathVariable UUID id) {
    cancellation.abandonExperiment(id);
    if (experiments.remove(id) == 0) {
      throw ApiException.notFound("experiment", id);
    }
  }

  private ExperimentView view(UUID id) {
    return experiments.get(id).view(progress.get(id));
  }
}
