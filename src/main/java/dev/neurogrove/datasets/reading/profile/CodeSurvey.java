package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.Advice;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.Digits;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Texts;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Notices numbers that would lose something as quantities: 00501, 19-digit accounts, or sections 1.1 and 1.10. */
final class CodeSurvey {

  private static final int MOST_LABELS = 100;
  private static final Pattern CALENDAR_PART =
      Pattern.compile("#?(yy|yr|mo|mon|mth|dd|da|dy|doy|hh|hr|mi|min|mn|ss|sec|wk)", Pattern.CASE_INSENSITIVE);

  private final Sightings padded = new Sightings();
  private final Sightings tooLong = new Sightings();
  /** By {@link Digits#spelling}; null once they are too many to be labels. */
  private @Nullable Tallies spellings = new Tallies(MOST_LABELS);
  private boolean allCounts = true;
  private boolean allDotted = true;

  /** Takes a plain number. */
  void add(long line, Cell cell) {
    Digits digits = cell.digits();

    allCounts &= digits.isCount();
    if (digits.isPadded()) {
      padded.addFirst(line, cell);
    }
    if (digits.isTooLong()) {
      tooLong.addFirst(line, cell);
    }
    if (spellings != null) {
      allDotted &= digits.mark() == '.' && digits.value() >= 0 && digits.isShort();
      if (spellings.add(digits.spelling()) && spellings.size() > (allDotted ? MOST_LABELS : ColumnSurvey.FEW_CODES)) {
        spellings = null;
      }
    }
  }

  boolean tellsSpellings() {
    return spellings != null;
  }

  boolean recurs(Digits digits) {
    return spellings == null || spellings.count(digits.spelling()) > 1;
  }

  /** Takes note of a number with a unit or thousands marks, which no code has. */
  void addQuantity() {
    allCounts = false;
    allDotted = false;
  }

  /** Of the plain numbers, and only while they are few. */
  int distinct() {
    return spellings == null ? MOST_LABELS : spellings.size();
  }

  /** Whichever way it goes, it warns where something was at stake. */
  boolean areCodes(Place place, List<String> warnings) {
    boolean quantity = place.named()
        && (NameHint.QUANTITY.fits(place.name()) || NameHint.TIME.fits(place.name())
            || CALENDAR_PART.matcher(place.name()).matches())
        && !NameHint.ID.fits(place.name()) && !NameHint.SERIAL.fits(place.name());
    if (tooLong.any()) {
      return verdict(allCounts && !quantity, "more digits than a number holds, as " + tooLong.first() + " does", place,
          warnings);
    }
    if (padded.any() && allCounts) {
      return verdict(!quantity, "leading zeros, as " + padded.first() + " does", place, warnings);
    }
    return allDotted && spellings != null && areDottedLabels(spellings, place, warnings);
  }

  /** A quantity that is written two ways has many twins, such as 1.5 and 1.50. Labels have few, such as 1.1 and 1.10. */
  private static boolean areDottedLabels(Tallies spellings, Place place, List<String> warnings) {
    Map<Double, List<Double>> byValue = Arrays.stream(spellings.values()).boxed()
        .collect(Collectors.groupingBy(spelling -> Digits.spelled(spelling).doubleValue(), TreeMap::new,
            Collectors.toList()));
    List<List<Double>> twins = byValue.values().stream().filter(same -> same.size() > 1).toList();
    if (twins.isEmpty()) {
      // Nobody who writes 1.9 for a quantity writes 1.10.
      return byValue.values().stream().map(same -> Digits.spelled(same.getFirst()).toPlainString())
          .filter(
              text -> text.endsWith(".10") && byValue.getOrDefault(Double.valueOf(text.replace(".10", ".9")), List.of())
                  .stream().anyMatch(nine -> Digits.spelled(nine).scale() == 1))
          .findFirst()
          .map(text -> verdict(true, "a tenth after a ninth, as " + Texts.quote(text) + " is", place, warnings))
          .orElse(false);
    }
    boolean recur = twins.stream().anyMatch(same -> same.stream().allMatch(spelling -> spellings.count(spelling) > 1));
    boolean few = twins.size() * 2 <= byValue.size()
        || twins.stream().allMatch(same -> Digits.spelled(same.getFirst()).toPlainString().matches(".*\\.[12]0?"));
    return verdict(recur && few, "numbers that differ only in their zeros, as "
        + Texts.quote(twins.getFirst().stream().map(spelling -> Digits.spelled(spelling).toPlainString()).toList())
        + " do", place, warnings);
  }

  private static boolean verdict(boolean codes, String evidence, Place place, List<String> warnings) {
    warnings.add("The cells of " + place.description() + " have " + evidence + (codes
        ? ", and were read as codes. If they are quantities, set " + Advice.type(place.name(), "number")
        : ", but were read as quantities. If they are codes, set " + Advice.type(place.name(), "category")) + ".");
    return codes;
  }
}
