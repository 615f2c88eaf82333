package dev.neurogrove.datasets.reading.values;

import dev.neurogrove.datasets.table.CellRule.ClockForm;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Texts;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A duration or a time of day, such as 2:31:25, 14:05, 3:45.2 or PT1H30M, in seconds.
 *
 * @param asHours its value if 2:31 is hours and minutes, or NaN if it cannot be read so
 * @param asMinutes its value if 2:31 is minutes and seconds, or NaN if it cannot be read so
 */
public record ClockTime(double asHours, double asMinutes) implements Written {

  private static final int LONGEST = 40;
  private static final Pattern ISO =
      Pattern.compile("P(\\d{1,6}D)?T(?=.)(\\d{1,6}H)?(\\d{1,6}M)?(\\d{1,6}(\\.\\d{1,9})?S)?");
  /** Python writes "2 days, 3:00:00", and pandas "2 days 03:00:00". */
  private static final Pattern PARTS = Pattern.compile("(?<minus>-)?(?:(?<days>\\d{1,6}) days?,? )?"
      + "(?<first>\\d{1,6}):(?<second>[0-5]\\d)(?::(?<third>[0-5]\\d))?(?<fraction>[.,]\\d{1,9})?(?: ?(?<half>[ap])m)?",
      Pattern.CASE_INSENSITIVE);

  /** Null if the text is no such time. */
  static @Nullable ClockTime of(String text) {
    if (text.startsWith("P") && ISO.matcher(text).matches()) {
      double seconds = Duration.parse(text).toMillis() / 1000.0;
      return new ClockTime(seconds, seconds);
    }
    Matcher time = text.length() > LONGEST || text.indexOf(':') < 0 ? null : PARTS.matcher(text);
    if (time == null || !time.matches() || (time.group("minus") != null && time.group("days") != null)) {
      return null;
    }
    long first = Moment.hourOfDay(whole(time, "first"), time.group("half"));
    long minutes = first * 60 + whole(time, "second");
    long seconds = whole(time, "days") * (long) Step.SECONDS_A_DAY + minutes * 60 + whole(time, "third");
    boolean hasHours = time.group("third") != null || time.group("half") != null || time.group("days") != null;
    return new ClockTime(hasHours || time.group("fraction") == null ? value(time, seconds) : Double.NaN,
        value(time, hasHours ? seconds : minutes));
  }

  private static double value(Matcher time, long seconds) {
    return 0.0 + Double.parseDouble(Objects.toString(time.group("minus"), "") + seconds
        + Objects.toString(time.group("fraction"), "").replace(',', '.'));
  }

  private static int whole(Matcher time, String group) {
    return time.group(group) == null ? 0 : Integer.parseInt(time.group(group));
  }

  /** Such as 26:03:00 or 0:00:01.5. */
  public static String format(double seconds) {
    long millis = Math.round(Math.abs(seconds) * 1000);
    return String.format(Locale.ROOT, "%s%d:%02d:%02d", seconds < 0 ? "-" : "", millis / 3_600_000,
        millis / 60_000 % 60, millis / 1000 % 60) + Texts.plain(millis % 1000 / 1000.0).substring(1);
  }

  public double value(ClockForm form) {
    return form == ClockForm.HOURS ? asHours : asMinutes;
  }
}
