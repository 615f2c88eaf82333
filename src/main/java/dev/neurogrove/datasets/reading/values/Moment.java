package dev.neurogrove.datasets.reading.values;

import dev.neurogrove.datasets.table.CellRule.DateOrder;
import dev.neurogrove.datasets.table.Step;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date as people write it, with or without a time of day. A time with no zone counts as UTC.
 *
 * @param year a year that is written with two digits is given less 100, so that it differs from the year 0024
 * @param time the seconds after the day's start in UTC
 * @param form whether the fields, given here as if the day came first, could be meant in another order
 */
public record Moment(int year, int month, int day, double time, Form form) implements Written {

  /** Two-digit years stand for the hundred years from this one on, unless their column shows otherwise. */
  public static final int USUAL_FIRST_YEAR = 1940;

  private static final String ISO = "0000-00-00 00:00:00";
  private static final Pattern COMPACT = Pattern.compile("([12]\\d{3})(\\d\\d)?(\\d\\d)?");

  private static final Pattern COUNT =
      Pattern.compile("(?:(?<days>\\d{5})|(?<seconds>\\d{9,10})|\\d{12,13})(?:[.,]\\d+)?");

  public enum Form {
    /** 2024-03-15 or 15 Mar 24. */
    FIXED,
    /** 15.03.24: nobody who writes dots puts the month first. */
    DOTTED,
    /** 01/02/24. */
    ANY_ORDER
  }

  /** Null if the text is no date in any order. */
  public static @Nullable Moment of(String text) {
    Moment date = iso(text);
    date = date != null ? date : DateSpellings.read(text);
    return date != null && date.exists() ? date : null;
  }

  /**
   * Digits alone: 20240315, 202403 or 2024, a spreadsheet's day number such as 45366.5, or the seconds or milliseconds
   * since 1970. They are a date only where the column's name or the user says so.
   */
  public static @Nullable Moment ofDigits(String text) {
    Matcher digits = COMPACT.matcher(text);
    if (digits.matches()) {
      Moment date =
          new Moment(Integer.parseInt(digits.group(1)), Integer.parseInt(Objects.toString(digits.group(2), "1")),
              Integer.parseInt(Objects.toString(digits.group(3), "1")), 0, Form.FIXED);
      return date.exists() ? date : null;
    }
    Matcher count = COUNT.matcher(text);
    if (!count.matches()) {
      return null;
    }
    double number = Double.parseDouble(text.replace(',', '.'));
    return count.group("days") != null
        ? new Moment(1899, 12, 30, Math.round(number * Step.SECONDS_A_DAY * 1000) / 1000.0, Form.FIXED)
        : new Moment(1970, 1, 1, count.group("seconds") != null ? number : number / 1000, Form.FIXED);
  }

  /** The quick way for what most large files hold: 2024-03-15 or 2024-03-15 14:05:30. */
  private static @Nullable Moment iso(String text) {
    if (text.length() != ISO.indexOf(' ') && text.length() != ISO.length()) {
      return null;
    }
    int[] fields = new int[6];
    for (int i = 0, field = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (ISO.charAt(i) == '0' && next >= '0' && next <= '9') {
        fields[field] = 10 * fields[field] + next - '0';
      } else if (next == ISO.charAt(i) || (next == 'T' && ISO.charAt(i) == ' ')) {
        field++;
      } else {
        return null;
      }
    }
    return new Moment(fields[0], fields[1], fields[2], clock(fields[3], fields[4], fields[5]), Form.FIXED);
  }

  static double clock(int hour, int minute, double second) {
    return hour > 24 || minute > 59 || second >= 61 ? Double.NaN : hour * 3600.0 + minute * 60.0 + second;
  }

  /** @param half "a" or "p" of am and pm, in any letter case */
  static int hourOfDay(int hour, @Nullable String half) {
    return half == null ? hour : hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
  }

  private boolean exists() {
    return fits(DateOrder.DAY_FIRST) || fits(DateOrder.MONTH_FIRST) || fits(DateOrder.YEAR_FIRST);
  }

  public boolean fits(DateOrder order) {
    return !Double.isNaN(seconds(order, USUAL_FIRST_YEAR));
  }

  /** Whether its year is written with two digits. */
  public boolean hasShortYear() {
    return year < 0;
  }

  /** The two digits of a short year. */
  public int shortYear(DateOrder order) {
    return order == DateOrder.YEAR_FIRST && form != Form.FIXED ? day : year + 100;
  }

  /** Seconds since 1970; NaN if there is no such date in this order. */
  public double seconds(DateOrder order, int firstYear) {
    int fullYear = hasShortYear() ? firstYear + Math.floorMod(shortYear(order) - firstYear, 100) : year;
    if (order == DateOrder.YEAR_FIRST && form != Form.FIXED) {
      return hasShortYear() ? midnight(fullYear, month, year + 100) + time : Double.NaN;
    }
    boolean swapped = order == DateOrder.MONTH_FIRST && form == Form.ANY_ORDER;
    return midnight(fullYear, swapped ? day : month, swapped ? month : day) + time;
  }

  private static double midnight(int year, int month, int day) {
    return month >= 1 && month <= 12 && YearMonth.of(year, month).isValidDay(day)
        ? LocalDate.of(year, month, day).toEpochDay() * (double) Step.SECONDS_A_DAY
        : Double.NaN;
  }

  /** Whether a bare number is likely a year. */
  public static boolean isYear(double number) {
    return number >= 1800 && number <= 2100;
  }

  /** The ISO form, without a time of day at midnight. */
  public static String format(double seconds) {
    LocalDateTime time = LocalDateTime.ofInstant(Instant.ofEpochMilli(Math.round(seconds * 1000)), ZoneOffset.UTC);
    return time.format(time.toLocalTime().equals(LocalTime.MIDNIGHT)
        ? DateTimeFormatter.ISO_LOCAL_DATE
        : DateTimeFormatter.ISO_LOCAL_DATE_TIME);
  }
}
