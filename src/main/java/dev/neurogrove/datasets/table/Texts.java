package dev.neurogrove.datasets.table;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The one way in which cells and names are tidied, compared and quoted. */
public final class Texts {

  private static final int LONGEST_CELL = 1000;
  private static final int LONGEST_QUOTE = 60;
  private static final int MOST_LISTED = 12;
  private static final Pattern INVISIBLE =
      Pattern.compile("\\e\\[[0-9;]*m|[\\u200B\\u200E\\u200F\\uFEFF\\u00AD\\p{Cs}]");
  private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\p{Cc}]+");

  private Texts() {}

  /** Drops invisible characters and outer spaces, makes inner white space one blank, and composes accents. */
  public static String clean(String text) {
    if (isPlain(text)) {
      return text;
    }

    String spaced = SPACES.matcher(INVISIBLE.matcher(cut(text)).replaceAll("")).replaceAll(" ");
    return Normalizer.normalize(spaced.strip(), Normalizer.Form.NFC);
  }

  /** As much of a cell as is kept. */
  public static String cut(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_CELL));
  }

  /** What clean texts share if they differ only in letter case or width, blanks for underscores, or a full stop. */
  public static String fold(String cleaned) {
    String folded = Normalizer.normalize(cleaned, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT).replace('_', ' ');
    int last = folded.length() - 1;
    return last > 0 && folded.charAt(last) == '.' && Character.isLetter(folded.charAt(last - 1))
        ? folded.substring(0, last)
        : folded;
  }

  /** A user's text as messages show it. */
  public static String quote(String text) {
    String cleaned = clean(text);
    return cleaned.length() <= LONGEST_QUOTE
        ? "'" + cleaned + "'"
        : "'" + clean(cleaned.substring(0, LONGEST_QUOTE)) + "...'";
  }

  public static String quote(List<String> texts) {
    String listed = texts.stream().limit(MOST_LISTED).map(Texts::quote).collect(Collectors.joining(", "));
    return texts.size() > MOST_LISTED ? listed + " and " + (texts.size() - MOST_LISTED) + " more" : listed;
  }

  /** Such as "1 row" or "2,000 rows". */
  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** As Java spells it, but with no exponent on a large number, which may be a code or a date such as 20240315. */
  public static String digits(Number number) {
    double size = Math.abs(number.doubleValue());
    return size >= 1e7 && size < 1e30 ? new BigDecimal(number.toString()).toPlainString() : number.toString();
  }

  /** A number with neither an exponent nor trailing zeros. */
  public static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  private static boolean isPlain(String text) {
    char before = ' ';
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next < ' ' || next > '~' || (next == ' ' && before == ' ')) {
        return false;
      }
      before = next;
    }
    return text.isEmpty() || (before != ' ' && text.length() <= LONGEST_CELL);
  }
}
