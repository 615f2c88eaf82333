package dev.neurogrove.models;

import dev.neurogrove.datasets.FileParameters;
import dev.neurogrove.models.evaluation.Calibration;
import dev.neurogrove.models.prediction.Predictions;
import dev.neurogrove.models.prediction.SentRows;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.web.CsvExport;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.constraints.Pattern;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@RestController
@Tag(name = "Models")
class PredictionController {

  private static final String EXAMPLE = """
      {"rows": [{"sepal_length": 5.1, "sepal_width": 3.5, "petal_length": 1.4, "petal_width": 0.2}]}""";

  private final ModelStore models;
  private final JsonMapper json;
  private final MemoryBudget budget;
  private final Calibration calibration;

  PredictionController(ModelStore models, JsonMapper json, MemoryBudget budget, Calibration calibration) {
    this.models = models;
    this.json = json;
    this.budget = budget;
    this.calibration = calibration;
  }

  @PostMapping("/api/v1/models/{id}/predictions")
  @Operation(summary = "Predict from raw rows", description = "Takes JSON, or a table in any form that an upload "
      + "takes, as the body or as multipart `file`. Columns may come in any order. At most 1,000,000 rows and 200 MB.")
  @RequestBody(required = true, content = {
      @Content(mediaType = MediaType.APPLICATION_JSON_VALUE, schema = @Schema(implementation = SentRows.AsJson.class),
          examples = @ExampleObject(EXAMPLE)),
      @Content(mediaType = CsvExport.MEDIA_TYPE, schema = @Schema(type = "string"),
          examples = @ExampleObject("sepal_length,sepal_width,petal_length,petal_width\n5.1,3.5,1.4,0.2\n"))})
  @ApiResponse(responseCode = "200", description = "One prediction for each row, in order.", content = {
      @Content(mediaType = MediaType.APPLICATION_JSON_VALUE,
          schema = @Schema(implementation = Predictions.Answer.class)),
      @Content(mediaType = CsvExport.MEDIA_TYPE, schema = @Schema(type = "string"))})
  void predict(@PathVariable UUID id,
      @Parameter(description = "The answer's format. By default JSON, unless the Accept header starts with text/csv.")
      @RequestParam(required = false) @Pattern(regexp = "json|csv", message = "must be json or csv")
      @Nullable String format,
      @Parameter(description = "A column, such as an id, whose cell comes back with each prediction. May be repeated.",
          array = @ArraySchema(schema = @Schema(type = "string")))
      @RequestParam(required = false) @Nullable String keep,
      @Parameter(description = "For two classes: the one that was rarer in training is given from this probability on.")
      @RequestParam(required = false) @Nullable Double threshold,
      @Parameter(description = "For numbers: the share of fresh rows that `low` and `high` are to cover, such as 0.9.")
      @RequestParam(required = false) @Nullable Double interval,
      FileParameters file, HttpServletRequest request, HttpServletResponse response) throws IOException {
    LoadedModel model = models.load(id);
    // Spring would split a single value at its commas, which a column's name may hold.
    List<String> kept = keep == null ? List.of() : Stream.of(request.getParameterValues("keep")).distinct().toList();
    try (Predictions predictions =
        new Predictions(model, kept, calibration.decisions(model, threshold, interval), budget)) {
      predictions.read(new SentRows(request));
      if (format == null
          ? String.valueOf(request.getHeader(HttpHeaders.ACCEPT)).startsWith(CsvExport.MEDIA_TYPE)
          : format.equals("csv")) {
        writeTable(predictions, response);
      } else {
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        json.writeValue(response.getOutputStream(), predictions.answer());
      }
    }
  }

  private static void writeTable(Predictions predictions, HttpServletResponse response) throws IOException {
    response.setIntHeader("Warning-Count", predictions.warnings().size());
    CsvExport csv = new CsvExport(response, "predictions.csv", predictions.header());
    for (List<@Nullable Object> row : predictions.table()) {
      csv.row(row);
    }
    csv.finish();
  }
}
