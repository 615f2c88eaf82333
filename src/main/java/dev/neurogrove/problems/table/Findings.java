package dev.neurogrove.problems.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "What resolving a problem found in its data.")
public record Findings(
// @formatter:off
    @Schema(description = "The data set's content hash.") String dataHash,
    Rows rows,
    @Schema(description = "The columns that are neither inputs nor targets, and why.") List<LeftOut> leftOut,
    @Schema(description = "Readings of the data that are worth a check.") List<String> notes,
    @Schema(description = "What was chosen from the data where the problem left it open, why, and how to choose "
        + "otherwise. Absent if nothing was.")
    @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable List<Decision> decisions) {

  @Schema(name = "ProblemRows", description = "The rows of each part, and those in none. With groups or folds, the "
      + "parts differ somewhat from run to run.")
  public record Rows(int train, int validation, int test,
      @Schema(description = "Rows left out because a target is missing.") int withoutTarget,
      @Schema(description = "Rows of a forecast left out because too little is known before them.")
      int withoutHistory) {}
  // @formatter:on

  public record LeftOut(String column, String reason) {}

  public record Decision(@Schema(description = "The problem's field that overrides it.") String field, String choice,
      String reason) {}
}
