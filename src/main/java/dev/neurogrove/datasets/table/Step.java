package dev.neurogrove.datasets.table;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;

@Schema(description = "The distance between neighbours in a series, such as 3 months.")
public record Step(double size, Unit unit) {

  public static final Step ROW = new Step(1, Unit.ROWS);

  @Schema(name = "StepUnit", description = "`rows`: each row is one step. `numbers`: the time column's own unit.")
  public enum Unit {
    @JsonProperty("rows")
    ROWS,
    @JsonProperty("numbers")
    NUMBERS,
    @JsonProperty("seconds")
    SECONDS,
    @JsonProperty("weekdays")
    WEEKDAYS,
    @JsonProperty("months")
    MONTHS
  }
}
