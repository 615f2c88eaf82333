package dev.neurogrove.datasets.reading.values;

import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.Texts;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The texts that stand for a missing cell. All methods take clean texts. */
public final class MissingMarkers {

  /** Spelled out in each letter case, since "Na" is sodium and "Nan" a name. */
  private static final Set<String> EVERYWHERE = Set.of("", "?", "NA", "na", "N/A", "n/a", "N/a", "NaN", "nan", "NAN",
      "NULL", "null", "Null", "<NA>", "\\N", "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!");

  /** These can be categories, so they are missing only among numbers and dates. */
  private static final Set<String> AMONG_VALUES = Set.of("na", "nan", "-nan", "nat", "n.a", "none", "-", "--", "–", "—",
      ".", "..");

  private final Set<String> own;
  private final double[] ownNumbers;
  private final Set<String> notMissing;

  /** The usual markers and the given ones. A number among them matches in any spelling, so -200 matches -200,0. */
  public MissingMarkers(List<String> markers) {
    this(markers, List.of());
  }

  public MissingMarkers(CellRule rule) {
    this(Objects.requireNonNullElse(rule.missing(), List.of()),
        Objects.requireNonNullElse(rule.notMissing(), List.of()));
  }

  private MissingMarkers(List<String> markers, List<String> notMissing) {
    own = markers.stream().map(Texts::clean).map(Texts::fold).collect(Collectors.toSet());
    ownNumbers = markers.stream().map(Numeral::of).filter(number -> number != null && !number.attached())
        .mapToDouble(Numeral::likeliest).toArray();
    this.notMissing = Set.copyOf(notMissing);
  }

  public boolean amongWords(String text) {
    return (EVERYWHERE.contains(text) && !notMissing.contains(text)) || isGiven(text);
  }

  /** Sorted. */
  public List<String> usualAmongWords() {
    return EVERYWHERE.stream().filter(this::amongWords).sorted().toList();
  }

  public boolean amongValues(String text) {
    return amongWords(text)
        || (text.length() <= 4 && AMONG_VALUES.contains(Texts.fold(text)) && !notMissing.contains(text));
  }

  /** Accounts write a dash for 0, and others for a missing number. */
  public static boolean isDash(String text) {
    return text.matches("-{1,2}|[–—]");
  }

  public boolean isGiven(String text) {
    return !own.isEmpty() && own.contains(Texts.fold(text));
  }

  /** The given markers that are numbers. */
  public double[] numbers() {
    return ownNumbers.clone();
  }

  public boolean matches(double number) {
    for (double marker : ownNumbers) {
      if (marker == number) {
        return true;
      }
    }
    return false;
  }
}
