package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Counts the kinds of cell in a column, and tells its type from them. */
final class ColumnSurvey {

  private static final int MOST_UNITS = 8;
  private static final int FEW_CODES = 12;

  final Convention decimalComma = new Convention();
  final Convention dayFirst = new Convention();

  private final MissingMarkers missing;
  private final Map<String, Sightings> numbersByUnit = new LinkedHashMap<>();
  private final Sightings dates = new Sightings();
  private final Sightings words = new Sightings();
  private boolean filled;
  private boolean fractions;
  private boolean wordUnits;
  private boolean bareNonZero;
  private boolean mayBeCategories;

  ColumnSurvey(MissingMarkers missing) {
    this.missing = missing;
  }

  void add(Line line, int cell) {
    String text = Texts.clean(line.text(cell));
    filled |= !text.isEmpty();
    if (missing.amongValues(text)) {
      mayBeCategories |= !missing.amongWords(text);
      return;
    }
    Numeral number = Numeral.of(text);
    Moment date = number == null ? Moment.of(text) : null;
    if (number != null && (numbersByUnit.size() < MOST_UNITS || numbersByUnit.containsKey(number.unit()))) {
      numbersByUnit.computeIfAbsent(number.unit(), _ -> new Sightings()).add(line.number(), text);
      decimalComma.add(line.number(), text, number.comma(), number.point());
      fractions |= number.point() != number.comma();
      wordUnits |= number.hasWord();
      bareNonZero |= number.unit().isEmpty() && !number.fits("%");
    } else if (date != null) {
      dates.add(line.number(), text);
      dayFirst.add(line.number(), text, date.dayFirst(), date.monthFirst());
    } else {
      words.add(line.number(), text);
    }
  }

  boolean filled() {
    return filled;
  }

  /** The unit of the column's numbers. Bare zeros and bare amounts of money take that of the rest. */
  String unit() {
    return numbersByUnit.entrySet().stream()
        .filter(entry -> !entry.getKey().isEmpty() || (bareNonZero
            && numbersByUnit.keySet().stream().noneMatch(Numeral::isCurrency)))
        .max(Comparator.comparingLong(entry -> entry.getValue().count())).map(Map.Entry::getKey).orElse("");
  }

  /** Numbers, dates, or else categories, which may later prove to be text. */
  ColumnType type(String column, List<String> warnings) {
    long numbers = numbers();
    if (dates.count() > numbers + words.count()) {
      return ColumnType.DATE;
    }
    long others = words.count() + dates.count();
    if (numbers == 0) {
      return others > 0 || mayBeCategories ? ColumnType.CATEGORY : ColumnType.NUMBER;
    }
    Sightings bare = numbersByUnit.getOrDefault("", new Sightings());
    // Such as "1 year", "2 years" and "never".
    if (wordUnits && bare.count() * 2 < numbers && (others > 0 || numbersByUnit.size() > 1)) {
      return ColumnType.CATEGORY;
    }
    int differentNumbers = numbersByUnit.values().stream().mapToInt(Sightings::distinct).sum();
    int differentOthers = words.distinct() + dates.distinct();
    if (others > numbers && differentOthers >= Math.min(differentNumbers, FEW_CODES)) {
      return ColumnType.CATEGORY;
    }
    // Grades such as 1, 2 and "3+", where the words recur; or codes such as 113803 and "PC 17599".
    boolean grades = differentNumbers <= FEW_CODES && others >= 3L * differentOthers && others * 20 >= numbers;
    boolean codes = differentOthers >= FEW_CODES && others * 10 >= numbers;
    if (others > 0 && !fractions && (grades || codes)) {
      warnings.add("The cells of " + column + " mix numbers with words such as " + (words.any() ? words : dates).first()
          + ", and were all read as words. If such a word marks a missing number, set missing=WORD.");
      return ColumnType.CATEGORY;
    }
    return ColumnType.NUMBER;
  }

  /** Whether further rows could make numbers of what these rows make words. */
  boolean couldBeNumbers() {
    return numbers() * 5 >= words.count() + dates.count();
  }

  private long numbers() {
    return numbersByUnit.values().stream().mapToLong(Sightings::count).sum();
  }

  /** Refuses the first cell that does not belong in a column of numbers or dates. */
  void refuseStrays(ColumnType type, String column, String name) {
    String unit = unit();
    Stream<Sightings> strayNumbers = numbersByUnit.entrySet().stream()
        .filter(entry -> type == ColumnType.DATE || !(entry.getKey().equals(unit)
            || (entry.getKey().isEmpty() && (!bareNonZero || Numeral.isCurrency(unit)))))
        .map(Map.Entry::getValue);
    List<Sightings> strays =
        Stream.concat(strayNumbers, type == ColumnType.DATE ? Stream.of(words) : Stream.of(words, dates))
            .filter(Sightings::any).sorted(Comparator.comparingLong(Sightings::firstLine)).toList();
    if (strays.isEmpty()) {
      return;
    }
    Sightings first = strays.getFirst();
    long more = strays.stream().mapToLong(Sightings::count).sum() - 1;
    String expected = type == ColumnType.DATE ? "a date" : unit.isEmpty() ? "a number" : "a number in " + unit;
    throw ApiException.invalid("file",
        "line " + first.firstLine() + ", " + column + ": " + Texts.quote(first.firstText())
            + " is not " + expected + (more > 0 ? ", like " + Texts.count(more, "more cell") + " of this column" : "")
            + ". Mend it, or set missing=WORD if it marks a missing value, skipLines=" + first.firstLine()
            + " if the line is no row, or type=" + name + ":category if the column holds categories.");
  }
}
