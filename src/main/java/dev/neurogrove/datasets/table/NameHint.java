package dev.neurogrove.datasets.table;

import java.util.regex.Pattern;

/** What a column's name suggests. A hint only tips a default, which the resolved spec then shows. */
public enum NameHint {
  ID("(.* )?(id|uuid|guid)|id .*|unnamed \\d+|index|idx|rownames?|rowid"),
  /** Names that ids have, but measurements too. */
  SERIAL("(.* )?(no|nr|num|number|code|key|ref|serial|row|record|sample|case|obs|subject|patient|customer)|line|"),
  TIME("t|(.* )?(time|timestamp|datetime|date|year|month|week|day|period|step)"),
  DATE("(.* )?(date|datetime|datum|fecha)( .*)?"),
  /** Names of what is measured or set, with any unit. R names a column of row numbers X, so x is in lower case. */
  QUANTITY(
      "t|(?-i:x\\d*)|(.* )?(time|(year|month|week|day|hour|minute|second)s?|period|step|epoch|age|dose|dosage|level"
          + "|concentration|temp|temperature|pressure|size|length|width|height|depth|distance|area|volume|weight|mass|load"
          + "|speed|angle|frequency|wavelength|price|mg|kg|ml|mm|cm|km)( \\S{1,3})*"),
  TARGET("target|label|class|y|outcome"),
  CLASS("(.* )?(class|label|category|type|species|digit|letter|cluster|group|code)"),
  COUNT("(n|num|number|count) .+|(.* )?(count|cnt|quantity|qty|amount|total|age|price)");

  private static final Pattern WORD_BREAK = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{N}]+");

  private final Pattern words;

  NameHint(String words) {
    this.words = Pattern.compile(words, Pattern.CASE_INSENSITIVE);
  }

  public boolean fits(String name) {
    return words.matcher(wordsOf(name)).matches();
  }

  /** With a blank between them, whether the name has underscores, marks or camel case. */
  public static String wordsOf(String name) {
    return WORD_BREAK.matcher(name).replaceAll(" ").strip();
  }
}
