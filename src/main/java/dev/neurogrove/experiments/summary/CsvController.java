package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.platform.memory.GrowingReservation;
import dev.neurogrove.platform.web.CsvExport;
import dev.neurogrove.runs.store.Generations;
import dev.neurogrove.runs.store.MeasureColumns;
import dev.neurogrove.runs.store.RunView;
import dev.neurogrove.runs.store.Runs;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Tidy tables of a whole experiment. */
@RestController
@RequestMapping("/api/v1/experiments/{id}")
@Tag(name = "Studies")
@ApiResponse(responseCode = "200", description = "A header and every row. An undefined number is an empty cell.",
    content = @Content(mediaType = CsvExport.MEDIA_TYPE, schema = @Schema(type = "string")))
class CsvController {
  private final Studies studies;
  private final Runs runs;
  private final Generations generations;

  CsvController(Studies studies, Runs runs, Generations generations) {
    this.studies = studies;
    this.runs = runs;
    this.generations = generations;
  }

  @GetMapping("/runs.csv")
  @Operation(summary = "Download a table with a row for each run")
  void exportRuns(@PathVariable UUID id, HttpServletResponse response) throws IOException {
    new RunTable(studies.withResults(id, studies.memory())).write(response);
  }

  @GetMapping("/generations.csv")
  @Operation(summary = "Download a table with a row for each generation of each run")
  void exportGenerations(@PathVariable UUID id, HttpServletResponse response) throws IOException {
    GrowingReservation memory = studies.memory();
    // Listed first, so that no run which starts meanwhile can bring more measures than the header has.
    List<RunView> started = studies.withoutResults(id, memory).trials().stream().map(Trial::run)
        .filter(run -> run.generations() > 0).toList();
    memory.add(Runs.generationBytes(started));
    List<MeasureColumns.Entry> measures = generations.measures(id);
    List<String> header = new ArrayList<>(RunTable.KEYS.stream().map(RunTable.Column::name).toList());
    header.add("generation");
    measures.forEach(measure -> IntStream.rangeClosed(1, measure.width())
        .forEach(column -> header.add(measure.name() + (measure.form() == Measure.Form.LIST ? column : ""))));
    CsvExport csv = new CsvExport(response, "generations.csv", header);
    runs.withGenerations(started.stream(), (run, piece) -> {
      List<@Nullable Object> keys = RunTable.cells(RunTable.KEYS, run);
      piece.forEach(generation -> csv.row(cells(measures, generation, keys)));
    });
    csv.finish();
  }

  private static List<@Nullable Object> cells(List<MeasureColumns.Entry> measures, Generation generation,
      List<@Nullable Object> keys) {
    List<@Nullable Object> cells = new ArrayList<>(keys);
    cells.add(generation.generation());
    Map<String, @Nullable Object> shown = new HashMap<>();
    generation.all().forEach(measurement -> shown.put(measurement.name(), measurement.shown()));
    for (MeasureColumns.Entry measure : measures) {
      Object value = shown.get(measure.name());
      List<?> values = value instanceof List<?> list ? list : Collections.singletonList(value);
      for (int column = 0; column < measure.width(); column++) {
        cells.add(column < values.size() ? values.get(column) : null);
      }
    }
    return cells;
  }
}
