package dev.neurogrove.models.prediction;

import dev.neurogrove.datasets.FileParameters;
import dev.neurogrove.datasets.RequestFile;
import dev.neurogrove.problems.coding.CodedRows;
import dev.neurogrove.problems.coding.PredictionRows;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.RowRequest;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.http.MediaType;

/**
 * The body of a call to a model: a table in any form that an upload takes, or JSON if it looks like it or is declared
 * to be.
 */
public record SentRows(HttpServletRequest call) {

  /** Describes the body, which is streamed and never bound. */
  @Schema(name = "PredictionRequest")
  public record AsJson(@Schema(description = "Each row's cells by column name.") List<Map<String, Object>> rows) {}

  /** Hands on the coded rows a block at a time, and returns the warnings. */
  List<String> read(Preprocessing preprocessing, RowRequest request, Consumer<CodedRows> blocks) throws IOException {
    try (BufferedInputStream body = new BufferedInputStream(RequestFile.open(call))) {
      return JsonRows.begins(body, String.valueOf(call.getContentType()).startsWith(MediaType.APPLICATION_JSON_VALUE))
          ? JsonRows.read(body, rows -> PredictionRows.fromJson(preprocessing, rows, request, blocks))
          : PredictionRows.fromFile(preprocessing, body, FileParameters.options(call), request, blocks);
    }
  }
}
