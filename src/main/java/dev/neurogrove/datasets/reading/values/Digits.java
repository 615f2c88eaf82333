package dev.neurogrove.datasets.reading.values;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import java.math.BigDecimal;
import java.util.stream.DoubleStream;

/**
 * Scans a plain number: a sign, digits, one point or comma, and an exponent. Nearly all cells are such, so one scanner
 * is used again and again, and makes no object.
 */
public final class Digits {

  /** Beyond this, sums of squares would overflow. */
  public static final double LARGEST = 1e100;

  /** Up to this many digits, both they and their power of ten are exact doubles, so one division rounds rightly. */
  private static final int EXACT_DIGITS = 15;
  private static final int SHORT_DIGITS = 12;
  private static final double[] POWERS_OF_TEN = DoubleStream.iterate(1, power -> power * 10).limit(EXACT_DIGITS + 1)
      .toArray();

  private double value;
  private long mantissa;
  private char mark;
  private int wholeDigits;
  private int decimals;
  /** 1 or 0. */
  private int leadingZero;
  private boolean exponent;

  /** False if the text is no plain number. */
  boolean scan(char[] text, int from, int to) {
    if (from == to) {
      return false;
    }
    boolean negative = text[from] == '-';
    int start = negative || text[from] == '+' ? from + 1 : from;
    int markAt = -1;
    long digits = 0;
    int at = start;
    for (; at < to; at++) {
      int digit = text[at] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (markAt < 0 && (text[at] == '.' || text[at] == ',')) {
        markAt = at;
      } else {
        break;
      }
    }
    mark = markAt < 0 ? 0 : text[markAt];
    wholeDigits = (markAt < 0 ? at : markAt) - start;
    decimals = markAt < 0 ? 0 : at - markAt - 1;
    exponent = at < to;
    if (wholeDigits + decimals == 0 || (exponent && !isExponent(text, at, to))) {
      return false;
    }
    leadingZero = ((text[start] ^ '0') - 1) >>> 31;
    mantissa = negative ? -digits : digits;
    if (!exponent && wholeDigits + decimals <= EXACT_DIGITS) {
      value = mantissa / POWERS_OF_TEN[decimals];
      return true;
    }
    // Adding zero turns -0 into 0.
    value = 0.0 + (mark == ',' || (exponent && isFortran(text[at]))
        ? JavaDoubleParser.parseDouble(new String(text, from, to - from).replace(',', '.').replaceFirst("[dD]", "e"))
        : JavaDoubleParser.parseDouble(text, from, to - from));
    return Math.abs(value) <= LARGEST;
  }

  /** Fortran writes 2.8D+00. Without its point or its sign, that is a word, such as 2D6. */
  private boolean isExponent(char[] text, int from, int to) {
    boolean signed = from + 1 < to && (text[from + 1] == '-' || text[from + 1] == '+');
    int at = signed ? from + 2 : from + 1;
    boolean valid = at < to && (text[from] == 'e' || text[from] == 'E'
        || (isFortran(text[from]) && (signed || mark == '.')));
    for (; valid && at < to; at++) {
      valid = text[at] >= '0' && text[at] <= '9';
    }
    return valid;
  }

  private static boolean isFortran(char letter) {
    return letter == 'D' || letter == 'd';
  }

  /** Its value if its mark is a decimal one. */
  public double value() {
    return value;
  }

  /** Its value where this is the decimal mark, and the other stands for thousands; NaN if it has none. */
  public double value(DecimalMark decimal) {
    if (mark == 0 || (mark == ',') == (decimal == DecimalMark.COMMA)) {
      return value;
    }
    return mayBeGrouped() ? (double) mantissa : Double.NaN;
  }

  /** Whether its mark could stand for thousands, as in 1,234. */
  public boolean mayBeGrouped() {
    return decimals == 3 && wholeDigits >= 1 && wholeDigits <= 3 && leadingZero == 0 && !exponent;
  }

  /** A point, a comma, or 0. */
  public char mark() {
    return mark;
  }

  public int decimals() {
    return decimals;
  }

  /** Whether it is digits alone, with no minus, mark or exponent. */
  public boolean isCount() {
    return mark == 0 && !exponent && value >= 0;
  }

  /** As 007 is. */
  public boolean isPadded() {
    return wholeDigits > 1 && leadingZero == 1;
  }

  /** Whether it is a whole number whose last digits a double may not hold. */
  public boolean isTooLong() {
    return mark == 0 && !exponent && Math.abs(value) >= 0x1p53;
  }

  /** A number below 64 that is the same for all with the same mark, sign and oddities. */
  public int shape() {
    // Without branches on what changes from cell to cell, which the processor would guess wrong half the time.
    int padded = Math.min(1, Math.max(0, wholeDigits - 1)) & leadingZero;
    return (mark == 0 ? 0 : mark == '.' ? 1 : 2) + (mayBeGrouped() ? 3 : isTooLong() ? 6 : exponent ? 9 : 0)
        + 12 * padded + 24 * (int) (mantissa >>> 63);
  }

  /** A number below 64 for each of the smallest spellings, such as 1, 0.0 or 1.5; else -1. */
  public int smallSpelling() {
    return decimals <= 1 && wholeDigits + decimals <= 2 && mantissa >>> 5 == 0 && mark != ',' && !exponent
        && !isPadded()
            ? (int) mantissa + 32 * decimals
            : -1;
  }

  /** Whether its {@link #spelling} keeps all that it shows. */
  public boolean isShort() {
    return !exponent && wholeDigits + decimals <= SHORT_DIGITS;
  }

  /** Its digits, and their count after the mark as a fraction, so that 1.1 and 1.10 differ. */
  public double spelling() {
    return isShort() ? mantissa + decimals / 16.0 : value;
  }

  /** The short number that has this {@link #spelling}. */
  public static BigDecimal spelled(double spelling) {
    return BigDecimal.valueOf((long) Math.floor(spelling), (int) (16 * (spelling - Math.floor(spelling))));
  }
}
