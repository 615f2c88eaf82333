package dev.neurogrove.problems.coding;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;

@Schema(description = "What a model remembers of its training file, to read further rows the same way.")
public record Source(
    @Schema(
        description = "All of the file's columns, in order. They name the columns of a file with no header.") List<String> columns,
    @Schema(description = "The upload's own markers of a missing cell, beside the usual ones.") List<String> missing,
    @Schema(
        description = "Whether the file wrote decimal commas. It settles a number such as 1,234.") boolean decimalComma,
    @Schema(
        description = "By input column, the sign or unit that its numbers were written with.") Map<String, String> units) {}
