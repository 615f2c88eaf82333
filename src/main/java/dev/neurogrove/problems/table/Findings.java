package dev.neurogrove.problems.table;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

@Schema(description = "What resolving a problem found in its data.")
public record Findings(
    @Schema(description = "The data set's content hash.") String dataHash,
    Rows rows,
    @Schema(description = "The columns that are neither inputs nor targets, and why.") List<LeftOut> leftOut,
    @Schema(description = "Readings of the data that are worth a check.") List<String> notes) {

  @Schema(name = "ProblemRows", description = "The rows of each part, and those in none.")
  public record Rows(int train, int validation, int test,
      @Schema(description = "Rows left out because a target is missing.") int withoutTarget,
      @Schema(
          description = "Rows of a forecast left out because too little is known before them.") int withoutHistory) {}

  public record LeftOut(String column, String reason) {}
}
