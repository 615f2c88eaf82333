package dev.neurogrove.datasets.reading.values;

import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import java.text.Normalizer;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number as people write it, such as "-1,234.5", "12 %", "(3,50 €)" or "4.9K".
 *
 * @param point its value if the decimal mark is a point, or NaN if it cannot be
 * @param comma its value if the decimal mark is a comma, or NaN if it cannot be
 * @param sign such as $, % or °C; empty for none
 * @param word the letters after the digits; empty for none
 * @param attached whether the word follows with no blank, as it also does in a code such as 12B
 */
public record Numeral(double point, double comma, String sign, String word, boolean attached) implements Written {

  private static final int LONGEST = 120;
  private static final String CURRENCY = "[A-Z]{0,2}\\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|BRL|SEK|NOK|DKK|PLN";
  private static final Pattern IS_CURRENCY = Pattern.compile(CURRENCY);
  private static final Pattern PARTS = Pattern.compile("(?<minus>[-+]?) ?(?<before>" + CURRENCY + "|%)? ?(?<inner>-?)"
      + "(?<digits>[.,]?\\d(?:[\\d.,' ]*\\d)?\\.?(?:[eE][-+]?\\d+)?)"
      + "(?:(?<gap> ?)(?<word>\\p{L}[\\p{L}/23]{0,9}))?(?: ?(?<after>[%‰\\p{Sc}]|°[CF]?))?");
  /** Indian numbers have groups of two, but never between points: 83.45.120.201 is an address. */
  private static final Pattern GROUPS =
      Pattern.compile("[1-9]\\d{0,2}([.,' ])(?:(?:\\d{3}|(?<!\\.)\\d\\d)\\1)*\\d{3}(?![\\d' ])");
  /** Accounts write -1.50 as (1.50), $(1.50) or 1.50-, while a grade such as 2- has no decimals. */
  private static final Pattern DEBIT = Pattern.compile("([^(]{0,4})\\( ?(.+?) ?\\)(.{0,4})|(.*[.,].*)-");
  /** Accounts write no money as $- or - €. */
  private static final Pattern NIL = Pattern.compile("(" + CURRENCY + ") ?-|- ?(\\p{Sc})");
  private static final Map<String, Integer> POWERS_OF_TEN =
      Map.of("k", 3, "K", 3, "m", 6, "M", 6, "mn", 6, "MM", 6, "B", 9, "b", 9, "bn", 9, "T", 12);

  /** Null if the text is no number either way. */
  public static @Nullable Numeral of(String text) {
    if (text.isEmpty() || text.length() > LONGEST) {
      return null;
    }
    // The quick way for a plain number, with or without a sign as in $5 or 5%.
    char[] characters = text.toCharArray();
    int from = Character.getType(characters[0]) == Character.CURRENCY_SYMBOL && characters[0] < '\u2100' ? 1 : 0;
    int to = characters.length - (from == 0 && text.endsWith("%") ? 1 : 0);
    Digits digits = new Digits();
    if (digits.scan(characters, from, to)) {
      return new Numeral(digits.value(DecimalMark.POINT), digits.value(DecimalMark.COMMA),
          from > 0 ? text.substring(0, from) : text.substring(to), "", false);
    }
    return Character.isLetter(characters[0]) && !IS_CURRENCY.matcher(text).lookingAt() ? null : ofParts(text);
  }

  private static @Nullable Numeral ofParts(String text) {
    Matcher parts = PARTS.matcher(withMinusInFront(Normalizer.normalize(text, Normalizer.Form.NFKC)
        .replace('−', '-').replace('–', '-').replace('’', '\'').strip()));
    if (!parts.matches() || (!parts.group("minus").isEmpty() && !parts.group("inner").isEmpty())) {
      return null;
    }
    int direction = parts.group("minus").equals("-") || parts.group("inner").equals("-") ? -1 : 1;
    double point = direction * grouped(parts.group("digits"), DecimalMark.POINT) + 0.0;
    double comma = direction * grouped(parts.group("digits"), DecimalMark.COMMA) + 0.0;
    return Double.isNaN(point) && Double.isNaN(comma)
        ? null
        : new Numeral(point, comma, group(parts, "before") + group(parts, "after"), group(parts, "word"),
            "".equals(parts.group("gap")));
  }

  private static String withMinusInFront(String text) {
    if (text.indexOf('(') < 0 && !text.endsWith("-") && !text.startsWith("-")) {
      return text;
    }
    Matcher nil = NIL.matcher(text);
    if (nil.matches()) {
      return nil.replaceFirst("$1$20");
    }
    Matcher debit = DEBIT.matcher(text);
    // In "1(2)" the brackets are no minus.
    return debit.matches() && debit.replaceFirst("$1$3").chars().noneMatch(Character::isDigit)
        ? debit.replaceFirst("-$1$2$3$4")
        : text;
  }

  private static String group(Matcher parts, String name) {
    return Objects.toString(parts.group(name), "");
  }

  private static double grouped(String written, DecimalMark decimal) {
    char decimalMark = decimal == DecimalMark.COMMA ? ',' : '.';
    Matcher groups = GROUPS.matcher(written);
    String bare = groups.lookingAt() && groups.group(1).charAt(0) != decimalMark
        ? groups.group().replace(groups.group(1), "") + written.substring(groups.end())
        : written;
    Digits digits = new Digits();
    return digits.scan(bare.toCharArray(), 0, bare.length()) && (digits.mark() == 0 || digits.mark() == decimalMark)
        ? digits.value()
        : Double.NaN;
  }

  public double value(DecimalMark decimal) {
    return decimal == DecimalMark.COMMA ? comma : point;
  }

  /** Its value with a decimal point, or with a decimal comma where it has no other. */
  public double likeliest() {
    return Double.isNaN(point) ? comma : point;
  }

  /** Whether it has two readings, as 1,234 has. */
  public boolean ambiguous() {
    return !Double.isNaN(point) && !Double.isNaN(comma) && point != comma;
  }

  /** All that stands beside the digits, but for a word that counts as a magnitude. */
  public String unit(boolean magnitudes) {
    return word.isEmpty() || (magnitudes && magnitude() > 0) ? sign : sign + word;
  }

  /** The power of ten that its word can stand for, such as 3 for K; else 0. */
  public int magnitude() {
    return POWERS_OF_TEN.getOrDefault(word, 0);
  }

  public static boolean isCurrency(String unit) {
    return IS_CURRENCY.matcher(unit).matches();
  }
}
