package dev.neurogrove.datasets.reading.values;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.time.temporal.IsoFields;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways in which dates are written. To read another, add its pattern, with the same names for its groups. */
final class DateSpellings {

  private static final int LONGEST = 60;
  private static final String YEAR = "(?<year>\\d{4}|\\d\\d)";
  private static final String LONG_YEAR = "(?<year>[12]\\d{3})";
  private static final String NAME = "(?<month>\\p{L}{3,10})\\.?";
  private static final String DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th|\\.)?";
  private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
  private static final String CLOCK = "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d(?:[.,]\\d+)?))?"
      + "(?: ?(?<half>[ap])m)? ?(?:Z|UTC|GMT)?(?<zone>[-+]\\d\\d(?::?\\d\\d)?)?";

  private static final Pattern YEAR_LAST =
      withTime("(?<day>\\d\\d?)(?<mark>[-/.]) ?(?<month>\\d\\d?)\\k<mark> ?" + YEAR);
  private static final List<Pattern> ALL = List.of(
      withTime("(?<year>\\d{4})(?<mark>[-/.]) ?(?<month>\\d\\d?)\\k<mark> ?(?<day>\\d\\d?)\\.?"),
      YEAR_LAST,
      withTime(LONG_YEAR + "(?:[-/]|[- ]?M)(?<month>\\d\\d?)"),
      withTime("(?<month>\\d\\d?)[-/]" + LONG_YEAR),
      withTime(WEEKDAY + DAY + "[-/ ]?(?:de )?" + NAME + ",?[-/ ]?(?:de )?" + YEAR),
      withTime(WEEKDAY + NAME + "[-/ ]" + DAY + "(?:, ?|[-/ ])" + YEAR),
      withTime(NAME + "(?:, |[-/ ]| ?'|(?=\\d{4}))" + YEAR),
      withTime(LONG_YEAR + "[-/ ]?" + NAME + "(?:[-/ ]?(?<day>\\d\\d?))?"),
      withTime("(?<year>\\d{4}) ?[年년] ?(?<month>\\d\\d?) ?[月월](?: ?(?<day>\\d\\d?) ?[日일])?"),
      pattern(LONG_YEAR + "[-/ ]?Q(?<quarter>[1-4])"),
      pattern("Q(?<quarter>[1-4])[-/ ]" + LONG_YEAR),
      pattern("(?<quarter>[1-4])Q[-/ ]?" + LONG_YEAR),
      pattern(LONG_YEAR + "[-/ ]?W(?<week>\\d\\d?)(?:-?(?<day>[1-7]))?"),
      pattern("(?:W|week )(?<week>\\d\\d?),?[-/ ]" + LONG_YEAR),
      pattern(LONG_YEAR + "(?<month>\\d\\d)(?<day>\\d\\d)T(?<hour>\\d\\d)(?<minute>\\d\\d)(?<second>\\d\\d)?Z?"),
      pattern(WEEKDAY + NAME + " " + DAY + " " + CLOCK + " " + LONG_YEAR));

  /** Loading the names takes a while, and most files have none. */
  private static final class Months {
    static final Map<String, Integer> BY_NAME = new HashMap<>(Map.of("sept", 9, "mrz", 3));

    static {
      for (String language : List.of("en", "de", "fr", "es", "it", "pt", "nl")) {
        for (Month month : Month.values()) {
          for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT, TextStyle.SHORT_STANDALONE)) {
            BY_NAME.putIfAbsent(month.getDisplayName(style, Locale.of(language)).toLowerCase(Locale.ROOT)
                .replace(".", ""), month.getValue());
          }
        }
      }
    }
  }

  private DateSpellings() {}

  private static Pattern withTime(String date) {
    return pattern(date + "(?:(?:[T:]|,? )" + CLOCK + ")?");
  }

  private static Pattern pattern(String spelling) {
    return Pattern.compile(spelling, Pattern.CASE_INSENSITIVE);
  }

  /** The fields of a text that is spelled as a date, whether or not there is such a day. */
  static @Nullable Moment read(String text) {
    if (text.length() > LONGEST || !hasFields(text)) {
      return null;
    }
    Matcher date = YEAR_LAST.matcher(text);
    for (Pattern spelling : ALL) {
      if (date.usePattern(spelling).matches()) {
        return has(date, "week") ? ofWeek(date) : ofMonth(date);
      }
    }
    return null;
  }

  /** Spares amounts and ids all the patterns. A date has three numbers, a year and another, or a number and a name. */
  private static boolean hasFields(String text) {
    int numbers = 0;
    boolean year = false;
    boolean name = false;
    for (int at = 0, digits = 0, letters = 0; at < text.length(); at++) {
      digits = Character.isDigit(text.charAt(at)) ? digits + 1 : 0;
      letters = Character.isLetter(text.charAt(at)) ? letters + 1 : 0;
      numbers += digits == 1 ? 1 : 0;
      year |= digits == 4;
      name |= letters == 3;
    }
    return numbers >= (name ? 1 : year ? 2 : 3) && Character.isLetterOrDigit(text.charAt(0));
  }

  private static Moment ofMonth(Matcher date) {
    int year = number(date, "year", 0) - (date.group("year").length() == 2 ? 100 : 0);
    int month = has(date, "quarter") ? 3 * number(date, "quarter", 1) - 2 : month(date.group("month"));
    Moment.Form form = !date.pattern().equals(YEAR_LAST)
        ? Moment.Form.FIXED
        : date.group("mark").equals(".") ? Moment.Form.DOTTED : Moment.Form.ANY_ORDER;
    return new Moment(year, month, number(date, "day", 1), timeOfDay(date), form);
  }

  /** A week of ISO 8601 begins on a Monday, and the first one holds 4 January. */
  private static @Nullable Moment ofWeek(Matcher date) {
    int week = number(date, "week", 0);
    LocalDate day = LocalDate.of(number(date, "year", 0), 1, 4).with(DayOfWeek.of(number(date, "day", 1)))
        .plusWeeks(week - 1L);
    return day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR) == week
        ? new Moment(day.getYear(), day.getMonthValue(), day.getDayOfMonth(), 0, Moment.Form.FIXED)
        : null;
  }

  private static int month(String text) {
    return Character.isDigit(text.charAt(0))
        ? Integer.parseInt(text)
        : Months.BY_NAME.getOrDefault(text.toLowerCase(Locale.ROOT), 0);
  }

  private static double timeOfDay(Matcher date) {
    int hour = Moment.hourOfDay(number(date, "hour", 0), has(date, "half") ? date.group("half") : null);
    double second = has(date, "second") ? Double.parseDouble(date.group("second").replace(',', '.')) : 0;
    try {
      int offset = has(date, "zone") ? ZoneOffset.of(date.group("zone")).getTotalSeconds() : 0;
      return Moment.clock(hour, number(date, "minute", 0), second) - offset;
    } catch (DateTimeException _) {
      return Double.NaN;
    }
  }

  private static boolean has(Matcher date, String group) {
    return date.pattern().namedGroups().containsKey(group) && date.group(group) != null;
  }

  private static int number(Matcher date, String group, int absent) {
    return has(date, group) ? Integer.parseInt(date.group(group)) : absent;
  }
}
