package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Step;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the calendar inputs of a column of times from the times alone: those cycles that it covers. */
public final class Calendars {

  private static final double DAY = Step.SECONDS_A_DAY;
  private static final double YEAR = 365.2425 * DAY;
  private static final int USUAL_HARMONICS = 4;
  private static final int MONTHS = 12;

  private Calendars() {}

  /**
   * The time of day, the weekday and the time of year.
   *
   * @param ahead the seconds from a cell's time to the time that is predicted
   * @param ordered whether only the earlier rows are learned, which must then cover a year by themselves
   */
  public static List<Input> ofDates(String name, @Nullable Integer lag, Column column, double ahead, boolean ordered) {
    double[] times = Arrays.stream(column.toArray()).filter(time -> !Double.isNaN(time)).sorted().toArray();
    double span = times.length == 0 ? 0 : times[times.length - 1] - times[0];
    long[] days = Arrays.stream(times).mapToLong(time -> (long) Math.floor(time / DAY)).distinct().toArray();
    List<LocalDate> dates = Arrays.stream(days).mapToObj(LocalDate::ofEpochDay).toList();
    // The weekday of a month's first day says nothing about the month.
    boolean monthly = dates.stream().map(YearMonth::from).distinct().count() == dates.size();
    List<Input> inputs = new ArrayList<>();
    long clockTimes = Arrays.stream(times).mapToLong(time -> Math.floorMod(Math.round(time), Step.SECONDS_A_DAY))
        .distinct().limit(2 * USUAL_HARMONICS).count();
    if (clockTimes > 1 && span >= 2 * DAY && !monthly) {
      inputs.add(new Input.Cycle(name, lag, DAY, ahead, (int) clockTimes / 2, true));
    }
    if (span >= 14 * DAY && !monthly && dates.stream().map(LocalDate::getDayOfWeek).distinct().count() > 1) {
      inputs.add(new Input.Weekday(name, lag, ahead));
    }
    int months = (int) dates.stream().map(LocalDate::getMonth).distinct().count();
    if (months > 1 && span >= (ordered ? 2 : 0.9) * YEAR) {
      inputs.add(new Input.Cycle(name, lag, YEAR, ahead, monthly ? months / 2 : USUAL_HARMONICS, true));
    }
    return inputs;
  }

  /** For a forecast's column of months, hours or the like; none for years or days of the month. */
  public static List<Input> ofPart(TimePart part, double ahead) {
    return switch (part.unit()) {
      case QUARTER -> cycle(part, 4, ahead / YEAR, 2);
      case MONTH -> cycle(part, MONTHS, ahead / YEAR, MONTHS / 2);
      case WEEK -> cycle(part, YEAR / (7 * DAY), ahead / YEAR, USUAL_HARMONICS);
      case HOUR -> cycle(part, 24, ahead / DAY, USUAL_HARMONICS);
      case CLOCK -> cycle(part, DAY, ahead / DAY, USUAL_HARMONICS);
      case DATE, YEAR, DAY, MINUTE, SECOND -> List.of();
    };
  }

  private static List<Input> cycle(TimePart part, double period, double turnsAhead, int harmonics) {
    return List.of(new Input.Cycle(part.column(), 1, period, turnsAhead * period, harmonics, false));
  }

  /** From the earliest to the latest of the learned dates. Later ones count as the latest, so no trend runs away. */
  public static Input elapsed(String name, ColumnView learned) {
    DoubleSummaryStatistics range =
        IntStream.range(0, learned.size()).mapToDouble(learned::get).filter(Double::isFinite).summaryStatistics();
    return range.getMin() < range.getMax()
        ? new Input.Elapsed(name, null, range.getMin(), range.getMax())
        : new Input.Elapsed(name, null, 0, 1);
  }

  /** About how many seconds so many steps take; 0 where that depends on the day or is unknown. */
  public static double seconds(Step step, int steps) {
    return steps * step.size() * switch (step.unit()) {
      case SECONDS -> 1;
      case MONTHS -> YEAR / MONTHS;
      case WEEKDAYS, ROWS, NUMBERS -> 0;
    };
  }
}
