package dev.neurogrove.datasets.table;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Locale;

@Schema(description = "The distance between neighbours in a series, such as 3 months.")
public record Step(double size, Unit unit) {

  public static final int SECONDS_A_DAY = 86_400;
  public static final Step ROW = new Step(1, Unit.ROWS);

  /** Such as "3 months". */
  public String describe() {
    boolean days = unit == Unit.SECONDS && size % SECONDS_A_DAY == 0;
    double count = days ? size / SECONDS_A_DAY : size;
    String plural = days ? "days" : unit.name().toLowerCase(Locale.ROOT);
    return unit == Unit.NUMBERS
        ? Texts.plain(count)
        : Texts.plain(count) + " " + (count == 1 ? plural.substring(0, plural.length() - 1) : plural);
  }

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
