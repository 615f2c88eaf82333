package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Step;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date as people write it, with or without a time of day, in seconds since 1970. A time with no zone counts as UTC.
 *
 * @param dayFirst its value if 01/02/2024 is in February, or NaN if it cannot be read so
 * @param monthFirst its value if 01/02/2024 is in January, or NaN if it cannot be read so
 */
public record Moment(double dayFirst, double monthFirst) {

  private static final int LONGEST = 50;
  private static final String ISO = "0000-00-00 00:00:00";
  private static final String YEAR = "(?<year>\\d{4}|\\d\\d)";
  private static final String NAME = "(?<month>[a-z]{3,9})\\.?";
  private static final String ORDINAL = "(?<day>\\d\\d?)(?:st|nd|rd|th|\\.)?";
  private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
  private static final String TIME = "(?:(?:T|,? )(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d(?:\\.\\d+)?))?"
      + " ?(?<half>[ap]m)? ?(?:Z|UTC|GMT)?(?<zone>[-+]\\d\\d(?::?\\d\\d)?)?)?";
  private static final Pattern YEAR_LAST =
      spelling("(?<day>\\d\\d?)(?<mark>[-/.]) ?(?<month>\\d\\d?)\\k<mark> ?" + YEAR);
  private static final List<Pattern> SPELLINGS = List.of(
      spelling("(?<year>\\d{4})(?<mark>[-/.])(?<month>\\d\\d?)\\k<mark>(?<day>\\d\\d?)"),
      spelling("(?<year>[12]\\d{3})[-/M](?<month>\\d\\d?)"),
      YEAR_LAST,
      spelling("(?<month>\\d\\d?)[-/](?<year>[12]\\d{3})"),
      spelling(WEEKDAY + ORDINAL + "[-/ ]?" + NAME + ",?[-/ ]?" + YEAR),
      spelling(WEEKDAY + NAME + "[-/ ]" + ORDINAL + "(?:, ?|[-/ ])" + YEAR),
      spelling(NAME + "[-/ ]" + YEAR),
      spelling("(?<year>\\d{4})[-/ ]" + NAME + "(?:[-/ ](?<day>\\d\\d?))?"),
      spelling("(?<year>\\d{4})[- ]?Q(?<quarter>[1-4])"),
      spelling("Q(?<quarter>[1-4])[-/ ](?<year>\\d{4})"));

  private static Pattern spelling(String date) {
    return Pattern.compile(date + TIME, Pattern.CASE_INSENSITIVE);
  }

  /** Null if the text is no date. */
  public static @Nullable Moment of(String text) {
    double iso = isoSeconds(text);
    if (!Double.isNaN(iso)) {
      return new Moment(iso, iso);
    }
    if (text.length() > LONGEST || text.chars().filter(Character::isDigit).count() < 2) {
      return null;
    }
    for (Pattern spelling : SPELLINGS) {
      Matcher date = spelling.matcher(text);
      if (date.matches()) {
        return read(date, spelling.equals(YEAR_LAST));
      }
    }
    return null;
  }

  /** The quick way for what most large files hold: 2024-03-15 or 2024-03-15 14:05:30. NaN for anything else. */
  private static double isoSeconds(String text) {
    if (text.length() != ISO.indexOf(' ') && text.length() != ISO.length()) {
      return Double.NaN;
    }
    int[] fields = new int[6];
    for (int i = 0, field = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (ISO.charAt(i) == '0' && next >= '0' && next <= '9') {
        fields[field] = 10 * fields[field] + next - '0';
      } else if (next == ISO.charAt(i) || (next == 'T' && ISO.charAt(i) == ' ')) {
        field++;
      } else {
        return Double.NaN;
      }
    }
    return midnight(fields[0], fields[1], fields[2]) + clock(fields[3], fields[4], fields[5]);
  }

  private static double clock(int hour, int minute, double second) {
    return hour > 24 || minute > 59 || second >= 61 ? Double.NaN : hour * 3600.0 + minute * 60.0 + second;
  }

  /** The ISO form, without a time of day at midnight. */
  public static String format(double seconds) {
    LocalDateTime time = LocalDateTime.ofInstant(Instant.ofEpochMilli(Math.round(seconds * 1000)), ZoneOffset.UTC);
    return time.format(time.toLocalTime().equals(LocalTime.MIDNIGHT)
        ? DateTimeFormatter.ISO_LOCAL_DATE
        : DateTimeFormatter.ISO_LOCAL_DATE_TIME);
  }

  public double value(boolean dayIsFirst) {
    return dayIsFirst ? dayFirst : monthFirst;
  }

  public boolean ambiguous() {
    return !Double.isNaN(dayFirst) && !Double.isNaN(monthFirst) && dayFirst != monthFirst;
  }

  private static @Nullable Moment read(Matcher date, boolean yearLast) {
    int year = number(date, "year", 0);
    if (date.group("year").length() == 2) {
      year += year < 69 ? 2000 : 1900;
    }
    int quarter = number(date, "quarter", 0);
    int month = quarter > 0 ? 3 * quarter - 2 : month(date.group("month"));
    int day = number(date, "day", 1);
    double time = timeOfDay(date);
    double dayFirst = midnight(year, month, day) + time;
    // Nobody who writes dots puts the month first.
    boolean ordered = yearLast && !date.group("mark").equals(".");
    double monthFirst = ordered ? midnight(year, /* month= */ day, /* day= */ month) + time : dayFirst;
    return Double.isNaN(dayFirst) && Double.isNaN(monthFirst) ? null : new Moment(dayFirst, monthFirst);
  }

  private static int month(String text) {
    return Character.isDigit(text.charAt(0))
        ? Integer.parseInt(text)
        : Arrays.stream(Month.values()).filter(month -> month.name().regionMatches(true, 0, text, 0, text.length()))
            .mapToInt(Month::getValue).findFirst().orElse(0);
  }

  private static double midnight(int year, int month, int day) {
    return month >= 1 && month <= 12 && YearMonth.of(year, month).isValidDay(day)
        ? LocalDate.of(year, month, day).toEpochDay() * (double) Step.SECONDS_A_DAY
        : Double.NaN;
  }

  private static double timeOfDay(Matcher date) {
    int hour = number(date, "hour", 0);
    int minute = number(date, "minute", 0);
    double second = date.group("second") == null ? 0 : Double.parseDouble(date.group("second"));
    if (date.group("half") != null) {
      hour = hour % 12 + (date.group("half").equalsIgnoreCase("pm") ? 12 : 0);
    }
    try {
      int offset = date.group("zone") == null ? 0 : ZoneOffset.of(date.group("zone")).getTotalSeconds();
      return clock(hour, minute, second) - offset;
    } catch (DateTimeException _) {
      return Double.NaN;
    }
  }

  private static int number(Matcher date, String group, int absent) {
    return date.namedGroups().containsKey(group) && date.group(group) != null
        ? Integer.parseInt(date.group(group))
        : absent;
  }
}
