package dev.neurogrove.problems.coding;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Step;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

@Schema(description = "One of several columns that make up a time.")
public record TimePart(String column, Unit unit) {

  private static final Pattern CLOCK = Pattern.compile("(\\d\\d?)[:.](\\d\\d)(?:[:.](\\d\\d))?");
  private static final Pattern NUMBERED = Pattern.compile("\\p{L}{0,7} ?(\\d{1,4})(\\.0)?");
  private static final int LAST_YEAR = 9999;

  @Schema(name = "TimePartUnit", description = "`week` is an ISO week, and `clock` a time of day.")
  public enum Unit {
    @JsonProperty("date")
    DATE,
    @JsonProperty("year")
    YEAR,
    @JsonProperty("quarter")
    QUARTER,
    @JsonProperty("month")
    MONTH,
    @JsonProperty("week")
    WEEK,
    @JsonProperty("day")
    DAY,
    @JsonProperty("clock")
    CLOCK,
    @JsonProperty("hour")
    HOUR,
    @JsonProperty("minute")
    MINUTE,
    @JsonProperty("second")
    SECOND
  }

  /** Each row's time in seconds since 1970; NaN where a part is missing or makes no sense. The largest part is first. */
  public static double[] combine(List<TimePart> parts, List<Column> columns) {
    double[] times = new double[columns.getFirst().rows()];
    for (int i = 0; i < parts.size(); i++) {
      Unit unit = parts.get(i).unit();
      Column column = columns.get(i);
      double[] ofLabels = column.labels().stream().mapToDouble(TimePart::number).toArray();
      Arrays.setAll(times, row -> {
        double cell = column.get(row);
        double value = column.categorical() && !Double.isNaN(cell) ? ofLabels[(int) cell] : cell;
        return Double.isNaN(value + times[row]) ? Double.NaN : advance(times[row], unit, value);
      });
    }
    return times;
  }

  /** The number in a word such as "Mar", "Q2" or "07", and the seconds in "14:30"; NaN for any other. */
  public static double number(String word) {
    Matcher clock = CLOCK.matcher(word);
    if (clock.matches()) {
      return 3600.0 * Integer.parseInt(clock.group(1)) + 60.0 * Integer.parseInt(clock.group(2))
          + (clock.group(3) == null ? 0 : Integer.parseInt(clock.group(3)));
    }
    Matcher numbered = NUMBERED.matcher(word);
    return numbered.matches()
        ? Integer.parseInt(numbered.group(1))
        : Arrays.stream(Month.values())
            .filter(month -> word.length() >= 3 && month.name().regionMatches(true, 0, word, 0, word.length()))
            .mapToDouble(Month::getValue).findFirst().orElse(Double.NaN);
  }

  private static double advance(double time, Unit unit, double value) {
    return switch (unit) {
      case DATE -> value;
      case YEAR -> value >= 1 && value <= LAST_YEAR ? seconds(LocalDate.of((int) value, 1, 1)) : Double.NaN;
      case QUARTER -> advance(time, Unit.MONTH, 3 * value - 2);
      case MONTH -> value >= 1 && value <= 12 ? seconds(Step.date(time).withMonth((int) value)) : Double.NaN;
      case WEEK -> seconds(Step.date(time).withDayOfMonth(4).with(DayOfWeek.MONDAY))
          + (value - 1) * 7 * Step.SECONDS_A_DAY;
      case DAY -> time + (value - 1) * Step.SECONDS_A_DAY;
      case HOUR -> time + 3600 * value;
      case MINUTE -> time + 60 * value;
      case CLOCK, SECOND -> time + value;
    };
  }

  private static double seconds(LocalDate date) {
    return date.toEpochDay() * (double) Step.SECONDS_A_DAY;
  }
}
