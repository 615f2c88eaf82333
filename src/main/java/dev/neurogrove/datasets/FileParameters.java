package dev.neurogrove.datasets;

import dev.neurogrove.datasets.reading.format.ReadOptions;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** The parameters that settle how a file is cut into rows and cells, in an upload and in a call to a model. */
@ParameterObject
public record FileParameters(
    @Parameter(description = "The file to read, of a zip archive that holds several.") @Nullable String entry,
    @Parameter(description = "The name of a workbook's sheet.") @Nullable String sheet,
    @Parameter(description = "The text's character set, such as `windows-1252`.") @Nullable String encoding,
    @Parameter(
        description = "One character, or `comma`, `semicolon`, `tab`, `whitespace`, `aligned` or `none`.") @Nullable String separator,
    @Parameter(description = "The quotes around cells.",
        schema = @Schema(allowableValues = {
            "double", "single", "none"})) @Nullable String quote,
    @Parameter(description = "Whether a line names the columns.") @Nullable Boolean header,
    @Parameter(
        description = "Where the header has a cell fewer than the rows: whether the rows begin with their names, "
            + "as R writes them. Otherwise the last column has no name.") @Nullable Boolean rowNames,
    @Parameter(description = "Lines to leave out, counted from 1, such as `1-3,250`.") @Nullable String skipLines,
    @Parameter(description = "Lines that are rows, although they look like titles, units, notes or "
        + "totals.") @Nullable String keepLines,
    @Parameter(description = "Whether totals and statistics stay as rows.") @Nullable Boolean keepTotals,
    @Parameter(description = "What becomes of rows with too few or too many cells: they are skipped, or short ones are "
        + "filled with missing cells. By default they are refused.",
        schema = @Schema(allowableValues = {"skip", "fill"})) @Nullable String unevenRows,
    @Parameter(description = "The decimal mark.",
        schema = @Schema(allowableValues = {"point", "comma"})) @Nullable String decimal) {

  /** Takes the values as they were sent, since Spring would cut a lone one such as -999,0 at its comma. */
  static Map<String, List<String>> sent(HttpServletRequest request, Class<?>... declaring) {
    return Arrays.stream(declaring).flatMap(type -> Arrays.stream(type.getRecordComponents()))
        .map(RecordComponent::getName).filter(request.getParameterMap()::containsKey)
        .collect(Collectors.toMap(name -> name, name -> List.of(request.getParameterValues(name))));
  }

  public static ReadOptions options(HttpServletRequest request) {
    return ReadOptions.of(sent(request, FileParameters.class));
  }
}
