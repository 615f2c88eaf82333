package dev.neurogrove.datasets.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "How a file was read. A parameter of the upload overrides each guess. What one column's cells "
    + "showed is in that column's `rule`.")
public record Reading(
    @Schema(allowableValues = {
        "text", "xlsx", "json", "parquet", "arff", "proben1"}) String format,
    @Schema(allowableValues = {"gzip", "zip"}) @Nullable String compression,
    @Schema(description = "The file of a zip archive that was read.") @Nullable String entry,
    @Schema(example = "UTF-8") @Nullable String encoding,
    @Schema(description = "A character, `whitespace`, `aligned`, or `none` for a single column.",
        example = ";") @Nullable String separator,
    @Schema(allowableValues = {"double", "single", "none"}) @Nullable String quote,
    @Nullable String sheet,
    boolean header,
    @Schema(description = "Present if the header has no cell for a first column of names.") @Nullable Boolean rowNames,
    @Schema(description = "The line of the first row, counted from 1.") long firstDataLine,
    @Schema(description = "Titles, units, comments and notes that were left out, and the lines of `skipLines`. "
        + "`keepLines` makes rows of them.", example = "1-3,250") @Nullable String skippedLines,
    @Schema(description = "Totals and statistics that were left out. `keepTotals` makes rows of them.",
        example = "7,13") @Nullable String totalLines,
    @Schema(allowableValues = {"point", "comma"}) String decimal,
    @Schema(description = "Present where dates could have their fields in another order.",
        allowableValues = {"dayFirst", "monthFirst", "yearFirst"}) @Nullable String dateOrder,
    @Schema(description = "Two-digit years stand for the hundred years from this one on.") @Nullable Integer firstYear,
    @Schema(description = "How a time such as 2:31 is read.",
        allowableValues = {"h:mm", "m:ss"}) @Nullable String clock,
    @Schema(
        description = "The markers of a missing cell that the upload added to the usual ones.") List<String> missing,
    @Schema(description = "Each text that counted as missing, and in how many "
        + "cells.") @Nullable List<ColumnProfile.Count> markers,
    @Schema(description = "Usual markers that were read as categories, and suspected ones that are real "
        + "values.") @Nullable List<String> notMissing) {

  public static final String COMMA = "comma";
  public static final String DAY_FIRST = "dayFirst";
}
