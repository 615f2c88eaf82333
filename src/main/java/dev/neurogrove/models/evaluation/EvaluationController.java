package dev.neurogrove.models.evaluation;

import dev.neurogrove.datasets.FileParameters;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.engine.fitness.table.TableScores;
import dev.neurogrove.engine.fitness.table.TrueValues;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.models.LoadedModel;
import dev.neurogrove.models.ModelStore;
import dev.neurogrove.models.prediction.Predictor;
import dev.neurogrove.models.prediction.SentRows;
import dev.neurogrove.platform.memory.GrowingReservation;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.CsvExport;
import dev.neurogrove.problems.Scoring;
import dev.neurogrove.problems.table.Part;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/models/{id}")
@Tag(name = "Models")
class EvaluationController {
  private static final String EXAMPLE =
      """
          {"rows": [{"sepal_length": 5.1, "sepal_width": 3.5, "petal_length": 1.4, "petal_width": 0.2, "species": "setosa"}]}""";
  /** That of the curves, beside the confusion matrices. */
  private static final long ANSWER_BYTES = 1 << 20;

  private final ModelStore models;
  private final RunRows runRows;
  private final MemoryBudget budget;

  EvaluationController(ModelStore models, RunRows runRows, MemoryBudget budget) {
    this.models = models;
    this.runRows = runRows;
    this.budget = budget;
  }

  @PostMapping("/evaluations")
  @Operation(summary = "Score a model on labelled rows", description = "Takes what a prediction takes, with the target "
      + "columns. The answer is a part's score, with `curves` for classes and with `warnings`.")
  @RequestBody(required = true, content = {
      @Content(mediaType = MediaType.APPLICATION_JSON_VALUE, schema = @Schema(implementation = SentRows.AsJson.class),
          examples = @ExampleObject(EXAMPLE)),
      @Content(mediaType = CsvExport.MEDIA_TYPE, schema = @Schema(type = "string"),
          examples = @ExampleObject("sepal_length,sepal_width,petal_length,petal_width,class\n5.1,3.5,1.4,0.2,Iris-setosa\n"))})
  Score evaluateModel(@PathVariable UUID id,
      @Parameter(description = "A column of row weights. By default all rows count alike.")
      @RequestParam(required = false) @Nullable String weights, FileParameters file, HttpServletRequest request)
      throws IOException {
    LoadedModel model = models.load(id);
    // Refuses a model of no table before its rows are read.
    runRows.targets(model);
    reserveAnswer(model);
    try (Reservation reservation = budget.reserve(0, "Scoring these rows")) {
      GrowingReservation memory = new GrowingReservation(reservation);
      LabelledOutputs evaluation = new LabelledOutputs(model, memory);
      List<String> warnings = new ArrayList<>(
          new Predictor(model, memory).predictLabelled(new SentRows(request), weights, evaluation::add));
      warnings.addAll(evaluation.warnings());
      TrueValues truth = evaluation.finish();
      return runRows.scores(model, truth).wholeScore(truth.rows().targets(), model.network().logits()).with("warnings",
          warnings);
    }
  }

  @GetMapping("/evaluations")
  @Operation(summary = "Score a model on a part of its own run's rows",
      description = "As in the run's result, but with "
          + "the figures by label however many labels there are, and with `curves` for classes.")
  Score getEvaluation(@PathVariable UUID id,
      @Parameter(description = "Whose rows are scored.") @RequestParam(defaultValue = "test") Part part) {
    LoadedModel model = models.load(id);
    if (part == Part.VALIDATION && runRows.run(model).arm().learnValidationRows()) {
      throw ApiException.invalid("part", "the run learned its validation rows, so a score on them would flatter it");
    }
    reserveAnswer(model);
    Patterns rows = runRows.rows(model, part, Integer.MAX_VALUE);
    return scores(model, rows).wholeScore(ForwardPass.outputs(model.network(), rows), model.network().logits());
  }

  @GetMapping("/importance")
  @Operation(summary = "Measure how much a model needs each input")
  Importance getImportance(@PathVariable UUID id,
      @Parameter(description = "A measure of a score, such as `logLoss` or `rmse`. By default the problem's main one.")
      @RequestParam(required = false) @Nullable String measure) {
    LoadedModel model = models.load(id);
    Scoring scoring = runRows.run(model).problem().scoring();
    List<Measure> known = TableScores.measures(model.preprocessing().heads().getFirst() instanceof Head.Classes);
    Measure chosen = measure == null
        ? scoring.main()
        : Measures.named(measure).filter(known::contains).orElseThrow(
            () -> ApiException.invalid("measure",
                "must be one of " + Texts.quote(known.stream().map(Measure::name).toList())));
    Part part = runRows.heldOut(model, "Importance");
    Patterns rows = runRows.rows(model, part, Importance.mostRows(model));
    return Importance.of(model, part, rows, scores(model, rows), chosen);
  }

  private TableScores scores(LoadedModel model, Patterns rows) {
    return runRows.scores(model, TrueValues.of(rows, model.preprocessing().heads()));
  }

  private void reserveAnswer(LoadedModel model) {
    long cells = model.preprocessing().heads().stream().mapToLong(head -> (long) head.outputs() * head.outputs()).sum();
    budget.reserve(ANSWER_BYTES + Integer.BYTES * cells, "This score").untilAnswered();
  }
}
