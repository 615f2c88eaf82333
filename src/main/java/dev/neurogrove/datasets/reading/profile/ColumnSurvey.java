package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.Advice;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.ClockTime;
import dev.neurogrove.datasets.reading.values.Digits;
import dev.neurogrove.datasets.reading.values.MissingMarkers;
import dev.neurogrove.datasets.reading.values.Moment;
import dev.neurogrove.datasets.reading.values.Numeral;
import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.CellRule.DateOrder;
import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sorts a column's cells into numbers, dates, times, words and markers, and tells its type from their counts. */
final class ColumnSurvey {

  static final int FEW_CODES = 12;

  private static final int MOST_MARKERS = 20;
  /** After so many words, and few values among them, further cells are not parsed. */
  private static final int TELLING_WORDS = 2000;

  private final MissingMarkers missing;
  private final boolean hasNumberMarkers;
  private final NumberSurvey numbers = new NumberSurvey();
  private final DateSurvey dates = new DateSurvey();
  private final ClockSurvey times = new ClockSurvey();
  private final WordSurvey words = new WordSurvey();
  /** By their text. */
  private final Map<String, Sightings> markers = new LinkedHashMap<>();
  /** Whether the name says dates, and each number so far is one of our days in digits. */
  private boolean digitDates;
  private long values;
  /** A bit for each {@link Digits#shape} and {@link Digits#smallSpelling} that can teach nothing more. */
  private long knownShapes;
  private long knownSmall;
  private Cell.@Nullable Origin knownOrigin;
  private long uncounted;

  ColumnSurvey(String name, MissingMarkers missing) {
    digitDates = NameHint.DATE.fits(name);
    this.missing = missing;
    hasNumberMarkers = missing.numbers().length > 0;
  }

  void add(long line, Cell cell) {
    if (cell.isPlain() && !(hasNumberMarkers && missing.matches(cell.digits().value()))) {
      values++;
      digitDates = digitDates && DateSurvey.isLikelyInDigits(cell.text());
      addPlain(line, cell);
    } else if (!cell.isEmpty() && !words.addAgain(line, cell) && !cell.text().isEmpty()) {
      addWritten(line, cell);
    }
  }

  /** Nearly all cells of a large table are plain numbers like those before them, and are only counted. */
  private void addPlain(long line, Cell cell) {
    Digits digits = cell.digits();
    if (knownShapes != 0 && (knownShapes >>> digits.shape() & 1) != 0 && cell.origin() == knownOrigin) {
      uncounted++;
      return;
    }
    int small = digits.smallSpelling();
    if (small >= 0 && (knownSmall >>> small & 1) != 0 && cell.origin() == knownOrigin) {
      uncounted++;
      return;
    }
    numbers.addPlain(line, cell);
    knownOrigin = knownOrigin != null ? knownOrigin : cell.origin();
    if (cell.origin() == knownOrigin && numbers.knowsWell(digits)) {
      knownShapes |= numbers.tellsSpellings() ? 0 : 1L << digits.shape();
      knownSmall |= small < 0 ? 0 : 1L << small;
    }
  }

  /** Comes before any question. */
  void end() {
    numbers.countPlain(uncounted);
    uncounted = 0;
  }

  private void addWritten(long line, Cell cell) {
    boolean allWords = words.seen().count() >= TELLING_WORDS && words.seen().count() > 5 * values;
    if (markers.containsKey(cell.text()) || missing.amongValues(cell.text())
        || (!allWords && missing.matches(cell.likeliestNumber()))) {
      if (markers.size() < MOST_MARKERS || markers.containsKey(cell.text())) {
        markers.computeIfAbsent(cell.text(), _ -> new Sightings()).addFirst(line, cell);
      }
      words.addMarker(cell);
      return;
    }
    boolean isValue = switch (allWords ? null : cell.value()) {
      case Numeral number -> numbers.add(line, cell, number);
      case Moment date -> dates.add(line, cell, date);
      case ClockTime time -> times.add(line, cell, time);
      case null -> false;
    };
    if (isValue) {
      values++;
    } else {
      words.add(line, cell);
    }
  }

  boolean filled() {
    return values > 0 || words.seen().any() || !markers.isEmpty();
  }

  Convention<DecimalMark> decimalMarks() {
    return numbers.decimalMarks();
  }

  Convention<DateOrder> dateOrders() {
    return dates.orders();
  }

  /** Numbers, dates, or else categories, which may later prove to be text. */
  ColumnType type(Place place, List<String> warnings) {
    long all = values + words.seen().count();
    if (dates.seen().count() * 2 > all) {
      return ColumnType.DATE;
    }
    if (digitDates && all > 0 && numbers.all().getFirst().count() == all) {
      warnings
          .add("Numbers such as " + numbers.all().getFirst().first() + ", " + place.description() + ", were read as "
              + "dates. If they are none, set " + Advice.type(place.name(), "number") + ".");
      return ColumnType.DATE;
    }
    if (holdsTimes()) {
      // Ratios such as 1:10 and 1:100.
      return times.seen().distinct() <= FEW_CODES && words.seen().count() * 10 > all
          ? ColumnType.CATEGORY
          : ColumnType.NUMBER;
    }
    List<Sightings> others = new ArrayList<>(List.of(words.seen(), dates.seen(), times.seen()));
    others.addAll(numbers.codesWithLetters());
    long otherCount = Sightings.count(others);
    if (otherCount == all) {
      return all > 0 || !markers.keySet().stream().allMatch(missing::amongWords)
          ? ColumnType.CATEGORY
          : ColumnType.NUMBER;
    }
    return areWords(others, all - otherCount, place, warnings) || numbers.areCodes(place, warnings)
        ? ColumnType.CATEGORY
        : ColumnType.NUMBER;
  }

  private boolean holdsTimes() {
    return times.seen().count() * 2 > values + words.seen().count();
  }

  /** Whether the numbers are words like the other cells, and these no strays among numbers. */
  private boolean areWords(List<Sightings> others, long numberCount, Place place, List<String> warnings) {
    long otherCount = Sightings.count(others);
    int different = Sightings.distinct(others);
    if (numbers.arePhrases(otherCount > 0)
        || (otherCount > numberCount && different >= Math.min(numbers.distinct(), FEW_CODES))) {
      return true;
    }
    // Grades such as 1, 2 and "3+", where the words recur; or codes such as 113803 and "PC 17599".
    boolean grades = numbers.distinct() <= FEW_CODES && otherCount >= 3L * different && otherCount * 20 >= numberCount;
    boolean codes = different >= FEW_CODES && otherCount * 10 >= numberCount;
    if (otherCount == 0 || numbers.haveFractions() || !(grades || codes)) {
      return false;
    }
    Sightings first = Sightings.earliest(others);
    warnings.add("The cells of " + place.description() + " mix numbers with words such as " + first.first()
        + ", and were all read as words. If that marks a missing number, set "
        + Advice.set("missing", first.firstText()) + ".");
    return true;
  }

  /** Refuses the cells that do not belong in a column of numbers or dates, with the ways out that would work. */
  void refuseStrays(ColumnType type, Place place, ReadOptions options) {
    boolean digitsAsDates = type == ColumnType.DATE && !dates.seen().any();
    if (!type.holdsValues()) {
      return;
    }
    List<Sightings> strays =
        new ArrayList<>(List.of(words.seen(), type == ColumnType.DATE ? times.seen() : dates.seen()));
    boolean clock = type == ColumnType.NUMBER && holdsTimes();
    if (type == ColumnType.NUMBER && !clock) {
      strays.add(times.seen());
      strays.addAll(numbers.inOtherUnits());
    } else if (!digitsAsDates) {
      strays.addAll(numbers.all());
    }
    strays.removeIf(kind -> !kind.any());
    if (!strays.isEmpty()) {
      String expected = type == ColumnType.DATE ? "a date" : clock ? "a time" : numbers.expected();
      throw new Strays(strays, strays.equals(List.of(words.seen())), place).refusal(expected,
          numbers.distinct() + dates.seen().distinct() + times.seen().distinct() > 40, options);
    }
  }

  /** @param listed the categories that the file's format lists */
  CellRule rule(ColumnType type, Place place, List<String> listed, Survey.Settings settings, List<String> warnings) {
    if (!type.holdsValues()) {
      return words.rule(place, markers, listed, settings.options(), warnings);
    }
    boolean plainNumbers = type == ColumnType.NUMBER && !holdsTimes();
    List<String> dashes = settings.options().notMissing().stream()
        .filter(text -> plainNumbers && MissingMarkers.isDash(text) && markers.containsKey(text)).toList();
    markers.keySet().stream().filter(text -> !dashes.contains(text))
        .filter(text -> text.startsWith("#") || (!missing.amongWords(text) && missing.amongValues(text))).findFirst()
        .map(markers::get).ifPresent(cells -> warnings.add("In column " + Texts.quote(place.name()) + ", "
            + Texts.count(cells.count(), "cell") + " such as " + cells.first() + " counted as missing."
            + (plainNumbers && MissingMarkers.isDash(cells.firstText())
                ? " If a dash is 0, set "
                    + Advice.add("notMissing", settings.options().notMissing(), List.of(cells.firstText())) + "."
                : "")));
    if (type == ColumnType.DATE) {
      return dates.rule(place, settings, warnings);
    }
    return holdsTimes()
        ? times.rule(place, settings.options(), warnings)
        : numbers.rule(place, dashes, settings, warnings);
  }

  /** The markers that came, and count as missing in this plan. */
  Map<String, Sightings> missingUnder(ColumnPlan plan) {
    Map<String, Sightings> counted = new HashMap<>(markers);
    MissingMarkers own = new MissingMarkers(plan.rule());
    counted.keySet().removeIf(text -> plan.type().holdsValues()
        ? Objects.requireNonNullElse(plan.rule().notMissing(), List.<String>of()).contains(text)
        : !own.amongWords(text));
    return counted;
  }
}
