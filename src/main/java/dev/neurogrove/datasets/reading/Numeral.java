package dev.neurogrove.datasets.reading;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A number as people write it, such as "-1,234.5", "12 %" or "(3,50 €)".
 *
 * @param point its value if the decimal mark is a point, or NaN if it cannot be
 * @param comma its value if the decimal mark is a comma, or NaN if it cannot be
 * @param unit the sign or word beside the digits; empty for none
 */
public record Numeral(double point, double comma, String unit) {

  /** Beyond this, sums of squares would overflow. */
  public static final double LARGEST = 1e100;

  /** Up to this many digits, both they and their power of ten are exact doubles, so one division rounds rightly. */
  private static final int EXACT_DIGITS = 15;
  private static final double[] POWERS_OF_TEN = DoubleStream.iterate(1, power -> power * 10).limit(EXACT_DIGITS + 1)
      .toArray();
  private static final int LONGEST = 120;
  private static final Pattern PARTS = Pattern.compile("(?<sign>[-+]?) ?(?<before>[A-Z]{0,2}\\p{Sc}|%)? ?(?<inner>-?)"
      + "(?<digits>[.,]?\\d(?:[\\d.,' ]*\\d)?\\.?(?:[eE][-+]?\\d+)?)"
      + "(?: ?(?<after>[%‰\\p{Sc}]|°[CF]?)| (?<word>\\p{L}[\\p{L}/23]{0,9}))?");
  private static final Pattern GROUPS = Pattern.compile("[1-9]\\d{0,2}([.,' ])(?:\\d{2,3}\\1)*\\d{3}(?![\\d' ])");

  /** Null if the text is no number either way. */
  public static @Nullable Numeral of(String text) {
    double quick = unmistakable(text);
    if (!Double.isNaN(quick)) {
      return new Numeral(quick, text.contains(".") ? Double.NaN : quick, "");
    }
    if (text.length() > LONGEST || text.chars().noneMatch(Character::isDigit)) {
      return null;
    }
    String normal = Normalizer.normalize(text, Normalizer.Form.NFKC).replace('−', '-').replace('–', '-')
        .replace('’', '\'').strip();
    // Accounts write -1.50 as (1.50) or 1.50-, while a grade such as 2- has no decimals.
    boolean bracketed = normal.startsWith("(") && normal.endsWith(")");
    boolean trailing = normal.endsWith("-") && (normal.contains(".") || normal.contains(","));
    Matcher parts = PARTS.matcher(
        bracketed || trailing ? "-" + normal.substring(bracketed ? 1 : 0, normal.length() - 1) : normal);
    if (!parts.matches() || (!parts.group("sign").isEmpty() && !parts.group("inner").isEmpty())) {
      return null;
    }
    int sign = parts.group("sign").equals("-") || parts.group("inner").equals("-") ? -1 : 1;
    double point = sign * grouped(parts.group("digits"), '.') + 0.0;
    double comma = sign * grouped(parts.group("digits"), ',') + 0.0;
    String unit = Objects.toString(parts.group("before"), "") + Objects.toString(parts.group("after"), "")
        + Objects.toString(parts.group("word"), "");
    return Double.isNaN(point) && Double.isNaN(comma) ? null : new Numeral(point, comma, unit);
  }

  /** The value of a text that is a plain number with no mark in it that could stand for thousands; else NaN. */
  private static double unmistakable(String text) {
    int point = text.indexOf('.');
    return text.isEmpty() || (point > 0 && point == text.length() - 4)
        ? Double.NaN
        : plain(text.toCharArray(), 0, text.length(), '.');
  }

  public double value(boolean decimalComma) {
    return decimalComma ? comma : point;
  }

  /** Its value with a decimal point, or with a decimal comma where it has no other. */
  public double likeliest() {
    return value(Double.isNaN(point));
  }

  /** Whether it has two readings, as 1,234 has. */
  public boolean ambiguous() {
    return !Double.isNaN(point) && !Double.isNaN(comma) && point != comma;
  }

  /** Whether the unit is a word, which makes "3 stars" a number only among its like. */
  public boolean hasWord() {
    return !unit.isEmpty() && unit.chars().noneMatch(c -> "%‰°".indexOf(c) >= 0) && !isCurrency(unit);
  }

  /** Whether it belongs in a column of this unit. An amount of money and a zero may go without theirs. */
  boolean fits(String columnUnit) {
    return unit.equals(columnUnit) || (unit.isEmpty() && (point == 0 || comma == 0 || isCurrency(columnUnit)));
  }

  /** Whether it names another unit than a column's. A column that names none may well hold money. */
  public boolean contradicts(String columnUnit) {
    return !unit.isEmpty() && !unit.equals(columnUnit) && !(columnUnit.isEmpty() && isCurrency(unit));
  }

  static boolean isCurrency(String unit) {
    return !unit.isEmpty() && Character.getType(unit.charAt(unit.length() - 1)) == Character.CURRENCY_SYMBOL;
  }

  private static double grouped(String digits, char decimalMark) {
    Matcher groups = GROUPS.matcher(digits);
    String bare = groups.lookingAt() && groups.group(1).charAt(0) != decimalMark
        ? groups.group().replace(groups.group(1), "") + digits.substring(groups.end())
        : digits;
    return plain(bare.toCharArray(), 0, bare.length(), decimalMark);
  }

  /** The quick way for nearly all cells: a sign, digits, a decimal mark and an exponent. NaN for anything else. */
  static double plain(char[] text, int from, int to, char decimalMark) {
    boolean negative = text[from] == '-';
    int at = negative || text[from] == '+' ? from + 1 : from;
    long mantissa = 0;
    int digits = 0;
    int beforeMark = -1;
    for (; at < to; at++) {
      int digit = text[at] - '0';
      if (digit >= 0 && digit <= 9) {
        mantissa = mantissa * 10 + digit;
        digits++;
      } else if (text[at] == decimalMark && beforeMark < 0) {
        beforeMark = digits;
      } else {
        break;
      }
    }
    if (digits == 0 || (at < to && !isExponent(text, at, to))) {
      return Double.NaN;
    }
    if (at == to && digits <= EXACT_DIGITS) {
      return (negative ? -mantissa : mantissa) / POWERS_OF_TEN[beforeMark < 0 ? 0 : digits - beforeMark];
    }
    double value = decimalMark == ','
        ? JavaDoubleParser.parseDouble(new String(text, from, to - from).replace(',', '.'))
        : JavaDoubleParser.parseDouble(text, from, to - from);
    // Adding zero turns -0 into 0.
    return Math.abs(value) <= LARGEST ? value + 0.0 : Double.NaN;
  }

  private static boolean isExponent(char[] text, int from, int to) {
    int at = from + 1 < to && (text[from + 1] == '-' || text[from + 1] == '+') ? from + 2 : from + 1;
    boolean valid = (text[from] == 'e' || text[from] == 'E') && at < to;
    for (; valid && at < to; at++) {
      valid = text[at] >= '0' && text[at] <= '9';
    }
    return valid;
  }
}
