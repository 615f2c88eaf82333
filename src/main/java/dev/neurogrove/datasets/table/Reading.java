package dev.neurogrove.datasets.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "How a file was read. Most of these are also parameters of an upload.")
public record Reading(
    @Schema(allowableValues = {
        "text", "xlsx", "proben1"}) String format,
    @Schema(example = "UTF-8") @Nullable String encoding,
    @Schema(description = "A character, `whitespace`, or `none` for a single column.",
        example = ";") @Nullable String separator,
    @Nullable String sheet,
    boolean header,
    @Schema(description = "The line of the first row, counted from 1.") long firstDataLine,
    @Schema(allowableValues = {"point", "comma"}) String decimal,
    @Schema(description = "Present where dates put the year last.",
        allowableValues = {"dayFirst", "monthFirst"}) @Nullable String dateOrder,
    @Schema(
        description = "The markers of a missing cell that the upload added to the usual ones.") List<String> missing) {

  public static final String POINT = "point";
  public static final String COMMA = "comma";
  public static final String DAY_FIRST = "dayFirst";
  public static final String MONTH_FIRST = "monthFirst";
}
