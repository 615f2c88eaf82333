package dev.neurogrove.experiments.summary;
import dev.neurogrove.platform.web.Analyses;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/experiments/{id}")
@Tag(name = "Studies", description = "Statistics and tables of a whole experiment, finished or not.")
class SummaryController {

  private final Studies studies;
  private final Analyses analyses;

  SummaryController(Studies studies, Analyses analyses) {
    this.studies = studies;
    this.analyses = analyses;
  }

  @GetMapping("/summary")
  @Operation(summary = "Summarise an experiment and compare its arms")
  Summary getSummary(@PathVariable UUID id,
      @Parameter(description = "Compares only this arm with each of the others. By default every pair is compared, "
          + "or past 5,000 pairs the first arm with the others.")
      @RequestParam(required = false) @Nullable String baseline,
      @Parameter(description = "Ranks and compares on these of the summary's `measures` alone, such as `testAuc`.")
      @RequestParam(defaultValue = "") List<String> measure) throws InterruptedException {
    return analyses.inTurn(() -> studies.summary(id, baseline, measure));
  }

  @GetMapping("/curves")
  @Operation(summary = "Read mean learning curves, by generation and by evaluations")
  LearningCurves.All getCurves(@PathVariable UUID id,
      @Parameter(description = "Only the problem with this name.")
      @RequestParam(required = false) @Nullable String problem,
      @Parameter(description = "Only the arm with this name.") @RequestParam(required = false) @Nullable String arm,
      @Parameter(description = "These measures of a generation, such as `meanCost`. By default errors and fitness.")
      @RequestParam(defaultValue = "") List<String> measure,
      @Parameter(description = "The most points of a curve. All groups together get at most 30,000.")
      @RequestParam(defaultValue = "201") @Min(2) @Max(2001) int points) throws InterruptedException {
    return analyses.inTurn(() -> studies.curves(id, problem, arm, measure, points));
  }
}
