package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.reading.values.ClockTime;
import dev.neurogrove.datasets.reading.values.Moment;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Texts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What a workbook's number format makes of a number, as far as that changes its meaning. Rounding, thousands marks and
 * currencies change only its look.
 *
 * @param digits for a code, how many digits are always shown
 */
record NumberFormat(Kind kind, int digits) {

  static final NumberFormat GENERAL = new NumberFormat(Kind.NUMBER, 0);

  private static final Pattern LITERALS =
      Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^\\]]*]|general|am/pm|a/p");
  private static final MathContext SHOWN_DIGITS = new MathContext(15);
  private static final int LAST_DAY = 2_958_465;
  private static final long DAY_0 = LocalDate.of(1899, 12, 30).toEpochDay();
  private static final long DAY_0_OF_1904 = LocalDate.of(1904, 1, 1).toEpochDay();

  enum Kind {
    NUMBER,
    PERCENT,
    DATE,
    TIME,
    DURATION,
    CODE
  }

  /** The formats that a file names by number alone (ECMA-376, 18.8.30), with those of East Asia and Thailand. */
  static NumberFormat builtIn(int id) {
    Kind kind = switch (id) {
      case 9, 10, 67, 68 -> Kind.PERCENT;
      case 14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58, 71, 72, 73, 74, 77, 81 -> Kind.DATE;
      // 34, 35, 52, 53, 55 and 56 are dates in one language and times in another, so the value decides.
      case 18, 19, 20, 21, 32, 33, 34, 35, 52, 53, 55, 56, 75, 76 -> Kind.TIME;
      case 45, 46, 47, 78, 79, 80 -> Kind.DURATION;
      default -> Kind.NUMBER;
    };
    return new NumberFormat(kind, 0);
  }

  static NumberFormat of(String code) {
    String bare = LITERALS.matcher(Texts.cut(code).toLowerCase(Locale.ROOT)).replaceAll("").replaceFirst(";.*", "");
    if (bare.matches(".*([dy]|mmm|g+e).*|m+")) {
      return new NumberFormat(Kind.DATE, 0);
    } else if (bare.matches(".*[hs].*|\\[m+]")) {
      return new NumberFormat(bare.contains("h") && !bare.contains("[") ? Kind.TIME : Kind.DURATION, 0);
    } else if (bare.matches("0[0 -]*0")) {
      return new NumberFormat(Kind.CODE, bare.replaceAll("[ -]", "").length());
    }
    return bare.contains("%") ? new NumberFormat(Kind.PERCENT, 0) : GENERAL;
  }

  /** The number as a CSV export would spell it, but with all its decimals, and a date in ISO form. */
  String show(double value, boolean from1904) {
    // A time of day on a day long after the first is a date that hides its day.
    boolean date = (kind == Kind.DATE && value >= 1) || (kind == Kind.TIME && value > 366);
    if (date && value <= LAST_DAY) {
      // Excel counts a 29 February 1900.
      return Moment.format((value + (from1904 ? DAY_0_OF_1904 : DAY_0 + (value < 60 ? 1 : 0))) * Step.SECONDS_A_DAY);
    }
    return switch (kind) {
      case PERCENT -> BigDecimal.valueOf(value).round(SHOWN_DIGITS).movePointRight(2).stripTrailingZeros()
          .toPlainString() + "%";
      case DATE, TIME, DURATION ->
        Math.abs(value) <= 366 * 100 ? ClockTime.format(value * Step.SECONDS_A_DAY) : plain(value);
      case CODE -> value >= 0 && value == Math.rint(value)
          ? "0".repeat(Math.max(0, digits - plain(value).length())) + plain(value)
          : plain(value);
      case NUMBER -> plain(value);
    };
  }

  private static String plain(double value) {
    return value == Math.rint(value) && Math.abs(value) < 1e15 ? Long.toString((long) value) : Double.toString(value);
  }
}
