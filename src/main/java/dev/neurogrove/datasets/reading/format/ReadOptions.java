package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.table.CellRule.ClockForm;
import dev.neurogrove.datasets.table.CellRule.DateOrder;
import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import dev.neurogrove.datasets.table.ColumnType;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What an upload's parameters settle. Whatever is null is found from the file.
 *
 * @param given the parameters as they were sent
 * @param types by column name
 */
public record ReadOptions(Map<String, List<String>> given, @Nullable String entry, @Nullable String sheet,
    @Nullable Charset encoding, @Nullable Character separator, @Nullable Character quote, @Nullable Boolean header,
    @Nullable Boolean rowNames, LineSet skipLines, LineSet keepLines, boolean keepTotals, UnevenRows unevenRows,
    @Nullable DecimalMark decimal, @Nullable DateOrder dateOrder, @Nullable Integer firstYear,
    @Nullable ClockForm clock, List<String> missing, List<String> notMissing, Map<String, ColumnType> types,
    boolean keepCase) {

  /** The separator that stands for any run of blanks and tabs. */
  public static final char WHITESPACE = ' ';
  /** The separator that stands for a tab, several blanks, or one between numbers. Words keep a single blank. */
  public static final char ALIGNED = '\uFDD1';
  /** The separator of a file with a single column: a character that no text holds. */
  public static final char NO_SEPARATOR = '\uFFFF';
  /** The quote of a file in which quotes are characters like any other. */
  public static final char NO_QUOTE = '\uFFFE';

  public static final Map<String, Character> QUOTES = Map.of("double", '"', "single", '\'', "none", NO_QUOTE);
  public static final Map<String, DecimalMark> DECIMALS =
      Map.of("point", DecimalMark.POINT, "comma", DecimalMark.COMMA);
  public static final Map<String, DateOrder> DATE_ORDERS =
      Map.of("dayFirst", DateOrder.DAY_FIRST, "monthFirst", DateOrder.MONTH_FIRST, "yearFirst", DateOrder.YEAR_FIRST);
  public static final Map<String, ClockForm> CLOCKS = Map.of("h:mm", ClockForm.HOURS, "m:ss", ClockForm.MINUTES);
  private static final Map<String, Character> SEPARATORS = Map.of("comma", ',', "semicolon", ';', "tab", '\t', "\\t",
      '\t', "whitespace", WHITESPACE, "space", WHITESPACE, "aligned", ALIGNED, "none", NO_SEPARATOR);
  private static final Map<String, Boolean> TRUTHS =
      Map.of("true", true, "yes", true, "on", true, "1", true, "false", false, "no", false, "off", false, "0", false);
  private static final int MOST_MARKERS = 50;

  public static final ReadOptions NONE = of(Map.of());

  /** What becomes of a row with too few or too many cells. */
  public enum UnevenRows {
    REFUSE,
    SKIP,
    FILL
  }

  /** Refuses a parameter whose value makes no sense. One with an empty value counts as not given. */
  public static ReadOptions of(Map<String, List<String>> parameters) {
    Map<String, List<String>> given = new TreeMap<>(parameters);
    given.replaceAll((_, values) -> values.stream().filter(value -> !value.isEmpty()).toList());
    given.values().removeIf(List::isEmpty);
    Sent sent = new Sent(given);
    Map<String, DecimalMark> marks = new HashMap<>(DECIMALS);
    marks.putAll(Map.of(".", DecimalMark.POINT, ",", DecimalMark.COMMA));
    return new ReadOptions(given, sent.text("entry"), sent.text("sheet"), sent.encoding(), sent.separator(),
        sent.choice("quote", QUOTES), sent.choice("header", TRUTHS), sent.choice("rowNames", TRUTHS),
        LineSet.parse("skipLines", sent.text("skipLines")), LineSet.parse("keepLines", sent.text("keepLines")),
        Boolean.TRUE.equals(sent.choice("keepTotals", TRUTHS)),
        Objects.requireNonNullElse(sent.choice("unevenRows", Map.of("skip", UnevenRows.SKIP, "fill", UnevenRows.FILL)),
            UnevenRows.REFUSE),
        sent.choice("decimal", marks), sent.choice("dateOrder", DATE_ORDERS), sent.firstYear(),
        sent.choice("clock", CLOCKS), sent.markers("missing"), sent.markers("notMissing"), sent.types(),
        Boolean.TRUE.equals(sent.choice("keepCase", TRUTHS)));
  }

  /** The name by which a parameter asks for a choice. */
  public static <T> @Nullable String nameOf(@Nullable T choice, Map<String, T> choices) {
    return choices.keySet().stream().filter(name -> Objects.equals(choices.get(name), choice)).findFirst().orElse(null);
  }

  /** The advice to leave out these lines, beside those that are left out already. */
  public String adviceToSkip(LineSet lines) {
    return Advice.set("skipLines", new LineSet().addAll(skipLines).addAll(lines));
  }

  private record Sent(Map<String, List<String>> given) {

    /** Ranges of lines that are sent one by one are a list. */
    @Nullable
    String text(String parameter) {
      List<String> values = given.get(parameter);
      return values == null ? null : String.join(",", values);
    }

    <T> @Nullable T choice(String parameter, Map<String, T> choices) {
      String value = text(parameter);
      return value == null
          ? null
          : choices.get(choices.keySet().stream().filter(value::equalsIgnoreCase).findFirst()
              .orElseThrow(() -> new UnreadableFile(parameter, "must be " + choices.keySet().stream()
                  .filter(name -> name.length() > 3).sorted().collect(Collectors.joining(" or ")))));
    }

    @Nullable
    Character separator() {
      String value = text("separator");
      if (value == null) {
        return null;
      }
      Character separator = value.length() == 1 && !"\"\r\n\uFFFE".contains(value)
          ? Character.valueOf(value.charAt(0))
          : SEPARATORS.get(value.toLowerCase(Locale.ROOT));
      if (separator == null || separator.equals(choice("quote", QUOTES))) {
        throw new UnreadableFile("separator", "must be one character other than a quote or a line end, or comma, "
            + "semicolon, tab, whitespace, aligned or none");
      }
      return separator;
    }

    @Nullable
    Charset encoding() {
      String value = text("encoding");
      try {
        return value == null ? null : Charset.forName(value);
      } catch (IllegalArgumentException _) {
        throw new UnreadableFile("encoding", "must name a character set, such as UTF-8, UTF-16LE or windows-1252");
      }
    }

    @Nullable
    Integer firstYear() {
      String value = text("firstYear");
      if (value != null && !value.matches("[12]\\d{3}")) {
        throw new UnreadableFile("firstYear", "must be a year of four digits, such as 1950");
      }
      return value == null ? null : Integer.valueOf(value);
    }

    List<String> markers(String parameter) {
      List<String> markers = given.getOrDefault(parameter, List.of());
      if (markers.size() > MOST_MARKERS) {
        throw new UnreadableFile(parameter, "can be given at most " + MOST_MARKERS + " times");
      }
      return markers;
    }

    Map<String, ColumnType> types() {
      Map<String, ColumnType> types = new LinkedHashMap<>();
      for (String pair : given.getOrDefault("type", List.of())) {
        int colon = pair.lastIndexOf(':');
        ColumnType type = Arrays.stream(ColumnType.values())
            .filter(known -> colon > 0 && known.name().equalsIgnoreCase(pair.substring(colon + 1).strip())).findFirst()
            .orElseThrow(() -> new UnreadableFile("type", "must be a column's name, a colon, and number, category, "
                + "date or text"));
        types.put(pair.substring(0, colon), type);
      }
      return types;
    }
  }
}
