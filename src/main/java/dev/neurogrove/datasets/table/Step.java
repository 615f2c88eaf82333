package dev.neurogrove.datasets.table;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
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

  public boolean ofDates() {
    return unit != Unit.ROWS && unit != Unit.NUMBERS;
  }

  /** The time so many steps later; NaN where the steps are uneven. A month's last day stays its last. */
  public double after(double time, int steps) {
    long whole = Math.round(steps * size);
    return switch (unit) {
      case ROWS -> Double.NaN;
      case NUMBERS, SECONDS -> time + steps * size;
      case WEEKDAYS -> time + (whole + 2 * ((weekday(time) + whole) / 5)) * (double) SECONDS_A_DAY;
      case MONTHS -> {
        LocalDate from = date(time);
        LocalDate to = from.plusMonths(whole);
        boolean last = from.getDayOfMonth() == from.lengthOfMonth();
        yield time + ((last ? to.withDayOfMonth(to.lengthOfMonth()) : to).toEpochDay() - from.toEpochDay())
            * (double) SECONDS_A_DAY;
      }
    };
  }

  /** Of a time in seconds since 1970. */
  public static LocalDate date(double time) {
    return LocalDate.ofEpochDay((long) Math.floor(time / SECONDS_A_DAY));
  }

  /** From 0 for Monday. 1970 began on a Thursday. */
  public static int weekday(double time) {
    return Math.floorMod((long) Math.floor(time / SECONDS_A_DAY) + 3, 7);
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
