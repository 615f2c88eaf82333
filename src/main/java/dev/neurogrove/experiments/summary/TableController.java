package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.platform.web.CsvExport;
import dev.neurogrove.runs.store.Generations;
import dev.neurogrove.runs.store.MeasureColumns;
import dev.neurogrove.runs.store.ProgressRepository;
import dev.neurogrove.runs.store.RunResult;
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
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Tidy tables, which are written as they are read. */
@RestController
@RequestMapping("/api/v1/experiments/{id}")
@Tag(name = "Studies")
@ApiResponse(responseCode = "200", description = "A header and every row. An undefined number is an empty cell.",
    content = @Content(mediaType = CsvExport.MEDIA_TYPE, schema = @Schema(type = "string")))
class TableController {

  private record Column<T>(String name, Function<T, @Nullable Object> cell) {}

  private static final List<Column<RunView>> KEYS = List.of(
      new Column<>("runId", run -> run.id().toString()),
      new Column<>("problem", RunView::problem),
      new Column<>("arm", RunView::arm),
      new Column<>("repetition", RunView::repetition));

  private final ProgressRepository progress;
  private final Runs runs;
  private final Generations generations;

  TableController(ProgressRepository progress, Runs runs, Generations generations) {
    this.progress = progress;
    this.runs = runs;
    this.generations = generations;
  }

  @GetMapping("/runs.csv")
  @Operation(summary = "Download a table with a row for each run")
  void exportRuns(@PathVariable UUID id, HttpServletResponse response) throws IOException {
    progress.get(id);
    List<Column<RunView>> columns = runColumns();
    CsvExport csv = new CsvExport(response, "runs.csv", columns.stream().map(Column::name).toList());
    runs.stream(id).forEach(run -> csv.row(cells(columns, run, List.of())));
    csv.finish();
  }

  @GetMapping("/generations.csv")
  @Operation(summary = "Download a table with a row for each generation of each run")
  void exportGenerations(@PathVariable UUID id, HttpServletResponse response) throws IOException {
    progress.get(id);
    // Listed first, so that no run which starts meanwhile can bring more measures than the header has.
    List<RunView> started = runs.stream(id).filter(run -> run.generations() > 0).map(RunView::withoutResult).toList();
    List<MeasureColumns.Entry> measures = generations.measures(id);
    List<String> header = new ArrayList<>(KEYS.stream().map(Column::name).toList());
    header.add("generation");
    measures.forEach(measure -> IntStream.rangeClosed(1, measure.width())
        .forEach(column -> header.add(measure.name() + (measure.form() == Measure.Form.LIST ? column : ""))));
    CsvExport csv = new CsvExport(response, "generations.csv", header);
    runs.withGenerations(started.stream(), (run, piece) -> {
      List<@Nullable Object> keys = cells(KEYS, run, List.of());
      piece.forEach(generation -> csv.row(cells(measures, generation, keys)));
    });
    csv.finish();
  }

  private static List<Column<RunView>> runColumns() {
    List<Column<RunView>> columns = new ArrayList<>(KEYS);
    columns.add(new Column<>("state", run -> run.state().label()));
    for (RunMeasure measure : RunMeasure.values()) {
      columns.add(ofResult(measure.label(), measure::of));
    }
    columns.addAll(List.of(
        ofResult("trainRows", result -> rows(result.train())),
        ofResult("validationRows", result -> rows(result.validation())),
        ofResult("testRows", result -> rows(result.test())),
        new Column<>("generations", RunView::generations),
        ofResult("stopReason", result -> result.stopReason().label()),
        ofResult("modelId", RunResult::modelId),
        ofResult("fingerprint", RunResult::fingerprint),
        new Column<>("attempts", RunView::attempts),
        new Column<>("startedAt", RunView::startedAt),
        new Column<>("finishedAt", RunView::finishedAt),
        new Column<>("failure", RunView::failure)));
    return columns;
  }

  private static Column<RunView> ofResult(String name, Function<RunResult, @Nullable Object> cell) {
    return new Column<>(name, run -> run.result() == null ? null : cell.apply(run.result()));
  }

  private static @Nullable Object rows(@Nullable Score score) {
    return score == null ? null : score.fields().get("rows");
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

  private static <T> List<@Nullable Object> cells(List<Column<T>> columns, T source, List<@Nullable Object> first) {
    List<@Nullable Object> cells = new ArrayList<>(first.size() + columns.size());
    cells.addAll(first);
    columns.forEach(column -> cells.add(column.cell().apply(source)));
    return cells;
  }
}
