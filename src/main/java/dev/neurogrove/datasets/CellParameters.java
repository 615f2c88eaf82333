package dev.neurogrove.datasets;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** The parameters of an upload that settle how its cells are read. A model remembers what came of them. */
@ParameterObject
record CellParameters(
    @Parameter(description = "How to read a date such as 01/02/24.",
        schema = @Schema(allowableValues = {"dayFirst", "monthFirst", "yearFirst"})) @Nullable String dateOrder,
    @Parameter(description = "The earliest year that two digits stand for: with 1950, 50 is 1950 and 49 is "
        + "2049.") @Nullable Integer firstYear,
    @Parameter(description = "How to read a time such as 2:31.",
        schema = @Schema(allowableValues = {"h:mm", "m:ss"})) @Nullable String clock,
    @Parameter(
        description = "Further markers of a missing cell, such as `-200`. Repeat it for several.") @Nullable List<String> missing,
    @Parameter(
        description = "A usual marker that is a category, such as `NA`, or a suspected one that is a real value, "
            + "such as `-200`. Repeat it for several.") @Nullable List<String> notMissing,
    @Parameter(description = "A column's type, such as `zip:category`. The types are `number`, `category`, `date` and "
        + "`text`. Repeat it for several.") @Nullable List<String> type,
    @Parameter(description = "Whether categories that differ only in letter case stay apart. By default they are "
        + "one.") @Nullable Boolean keepCase) {}
