package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.experiments.SweptSettings;
import dev.neurogrove.platform.web.CsvExport;
import dev.neurogrove.runs.store.RunView;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The table with a row for each run. */
final class RunTable {
  record Column<T>(String name, Function<T, @Nullable Object> cell) {}

  /** Both tables begin with these. */
  static final List<Column<RunView>> KEYS = List.of(
      new Column<>("runId", run -> run.id().toString()),
      new Column<>("problem", RunView::problem),
      new Column<>("arm", RunView::arm),
      new Column<>("repetition", RunView::repetition));

  private final Study study;
  private final List<Column<Trial>> columns = new ArrayList<>();

  RunTable(Study study) {
    this.study = study;
    KEYS.forEach(key -> ofRun(key.name(), key.cell()));
    ofRun("state", run -> run.state().label());
    List<RunMeasure> measures = study.measures();
    // Each target by itself, and the baseline, are given for the test alone.
    measures.stream()
        .filter(each -> (each.target() == null && !each.ofBaseline()) || RunMeasure.TEST.equals(each.part()))
        .forEach(measure -> columns.add(new Column<>(measure.name(), trial -> cell(trial, measure))));
    if (measures.stream().anyMatch(RunMeasure::ofBaseline)) {
      ofMainPart(Score.BASELINE, Trial.PartDigest::baseline);
      ofMainPart(Score.BEATS_BASELINE, part -> part.baseline() == null ? null : part.beatsBaseline());
    }
    columns.add(new Column<>(Score.OVERFLOWED, trial -> trial.result() == null ? null : trial.overflowed()));
    RunMeasure.PARTS.forEach(part -> columns.add(new Column<>(part + "Rows", trial -> trial.part(part).rows())));
    ofRun("generations", RunView::generations);
    ofResult("stopReason", result -> result.stopReason().label());
    ofResult("modelId", Trial.Digest::modelId);
    ofResult("fingerprint", Trial.Digest::fingerprint);
    ofRun("attempts", RunView::attempts);
    ofRun("startedAt", RunView::startedAt);
    ofRun("finishedAt", RunView::finishedAt);
    ofRun("failure", RunView::failure);
    addSweptSettings(SweptSettings.of(study.spec().arms()));
  }

  /** A setting whose name a column already has, as "generations" does, is "arm.generations". */
  private void addSweptSettings(SweptSettings swept) {
    List<String> taken = columns.stream().map(Column::name).toList();
    swept.names().forEach(
        setting -> ofRun(taken.contains(setting) ? "arm." + setting : setting, run -> swept.value(run.arm(), setting)));
  }

  void write(HttpServletResponse response) throws IOException {
    CsvExport csv = new CsvExport(response, "runs.csv", columns.stream().map(Column::name).toList());
    study.trials().forEach(trial -> csv.row(cells(columns, trial)));
    csv.finish();
  }

  static <T> List<@Nullable Object> cells(List<Column<T>> columns, T source) {
    return columns.stream().<@Nullable Object>map(column -> column.cell().apply(source)).toList();
  }

  private @Nullable Object cell(Trial trial, RunMeasure measure) {
    return measure.measure().of(trial.value(study.problemOf(trial.run()).place(measure))).shown();
  }

  private void ofRun(String name, Function<RunView, @Nullable Object> cell) {
    columns.add(new Column<>(name, trial -> cell.apply(trial.run())));
  }

  private void ofResult(String name, Function<Trial.Digest, @Nullable Object> cell) {
    columns.add(new Column<>(name, trial -> trial.result() == null ? null : cell.apply(trial.result())));
  }

  private void ofMainPart(String name, Function<Trial.PartDigest, @Nullable Object> cell) {
    columns.add(new Column<>(name, trial -> cell.apply(trial.part(study.problemOf(trial.run()).main().part()))));
  }
}
