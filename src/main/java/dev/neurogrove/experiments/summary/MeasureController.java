package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.experiments.Specs;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.problems.Scoring;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Studies")
class MeasureController {
  private final Specs specs;

  MeasureController(Specs specs) {
    this.specs = specs;
  }

  @Schema(name = "Measures")
  record All(List<MeasureView> items) {}

  @GetMapping("/measures")
  @Operation(summary = "List the measures that scores, results and generations may have")
  All listMeasures() {
    return new All(Measures.all().stream().map(MeasureView::of).toList());
  }

  @GetMapping("/experiments/{id}/measures")
  @Operation(summary = "List the measures as one problem calls them", description = "For instance `error` is an error "
      + "rate for classes, and NRMS for numbers. The problem's main measure comes first.")
  All listProblemMeasures(@PathVariable UUID id,
      @Parameter(description = "The problem's name. By default the first problem.")
      @RequestParam(required = false) @Nullable String problem) {
    List<ProblemSpec> problems = specs.get(id).problems();
    List<String> names = problems.stream().map(each -> Objects.requireNonNull(each.name())).toList();
    Studies.requireKnown("problem", problem, names);
    Scoring scoring = problems.get(problem == null ? 0 : names.indexOf(problem)).scoring();
    return new All(Stream.concat(Stream.of(scoring.main()), Measures.all().stream()).distinct().map(scoring::ownFormOf)
        .map(MeasureView::of).toList());
  }
}
