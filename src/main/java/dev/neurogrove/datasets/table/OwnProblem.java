package dev.neurogrove.datasets.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "The problem that a built-in data set or a PROBEN1 file brings with it.")
public record OwnProblem(
    List<String> targets,
    @Schema(description = "Whether the targets are classes rather than numbers.") boolean classes,
    @Schema(
        description = "Whether the rows are windows of one series, which a split must keep in order.") boolean ordered,
    @Nullable Parts split) {

  @Schema(name = "OwnSplit", description = "The rows of each part, which follow each other in the table. Where each "
      + "part has as many rows as the table, all rows are in every part.")
  public record Parts(int train, int validation, int test) {}
}
