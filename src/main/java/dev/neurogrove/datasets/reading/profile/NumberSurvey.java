package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.Advice;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.Digits;
import dev.neurogrove.datasets.reading.values.Numeral;
import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The numbers of a column: their decimal mark, their unit, and whether they are quantities at all. */
final class NumberSurvey {

  private static final int MOST_FORMS = 10;

  /** What stands beside the digits. */
  private record Form(String sign, String word, boolean attached) {

    Numeral asNumeral() {
      return new Numeral(0, 0, sign, word, attached);
    }
  }

  private static final Form BARE = new Form("", "", false);

  private final Convention<DecimalMark> decimalMarks = Convention.ofDecimalMark();
  private final Sightings bare = new Sightings();
  private final Map<Form, Sightings> forms = new LinkedHashMap<>(Map.of(BARE, bare));
  private final Sightings ambiguousCommas = new Sightings();
  private final CodeSurvey codes = new CodeSurvey();

  private boolean fractions;
  private boolean bareNonZero;

  void addPlain(long line, Cell cell) {
    Digits digits = cell.digits();
    bare.addFirst(line, cell);
    bareNonZero |= digits.value() != 0;
    codes.add(line, cell);
    if (digits.mark() != 0 && cell.value() instanceof Numeral number) {
      fractions = true;
      addMark(line, cell, number);
    }
  }

  /** Whether further numbers that are spelled as this one need only be counted. */
  boolean knowsWell(Digits digits) {
    return bare.tooManyToList() && codes.recurs(digits);
  }

  /** Whether the numbers are still few enough for each spelling to matter. */
  boolean tellsSpellings() {
    return codes.tellsSpellings();
  }

  void countPlain(long more) {
    bare.countMore(more);
  }

  /** False, and nothing is added, if the column has too many units for this to be a number. */
  boolean add(long line, Cell cell, Numeral number) {
    Form form = new Form(number.sign(), number.word(), number.attached());
    if (forms.size() == MOST_FORMS && !forms.containsKey(form)) {
      return false;
    }
    forms.computeIfAbsent(form, _ -> new Sightings()).add(line, cell);
    bareNonZero |= form.equals(BARE) && number.likeliest() != 0;
    fractions |= number.point() != number.comma() || number.point() != Math.rint(number.point());
    codes.addQuantity();
    addMark(line, cell, number);
    return true;
  }

  private void addMark(long line, Cell cell, Numeral number) {
    decimalMarks.add(line, cell, number.point(), number.comma());
    if (number.ambiguous() && cell.text().contains(",")) {
      ambiguousCommas.addFirst(line, cell);
    }
  }

  Convention<DecimalMark> decimalMarks() {
    return decimalMarks;
  }

  List<Sightings> all() {
    return List.copyOf(forms.values());
  }

  boolean haveFractions() {
    return fractions;
  }

  /** Roughly, and only while they are few. */
  int distinct() {
    return Math.max(codes.distinct(), bare.distinct()) + Sightings.distinct(of(form -> !form.equals(BARE)));
  }

  private List<Sightings> of(Predicate<Form> test) {
    return forms.entrySet().stream().filter(form -> test.test(form.getKey())).map(Map.Entry::getValue).toList();
  }

  private boolean vary() {
    return fractions || distinct() > ColumnSurvey.FEW_CODES;
  }

  private List<Form> withWords() {
    return forms.keySet().stream().filter(form -> !form.word.isEmpty()).toList();
  }

  /** K, M and B are magnitudes where they mix with each other or with bare numbers. Alone, K may be kelvin. */
  private boolean haveMagnitudes() {
    List<Integer> powers = withWords().stream().map(form -> form.asNumeral().magnitude()).distinct().toList();
    boolean besideBare = Sightings.count(of(form -> form.word.isEmpty())) > 0
        && withWords().stream().allMatch(form -> form.attached && form.word.matches("[kKM]"));
    return vary() && !powers.isEmpty() && !powers.contains(0) && (powers.size() > 1 || besideBare);
  }

  /** Cells such as 2nd, 12B or 4K, whose letters are neither one unit nor magnitudes. They count as words. */
  List<Sightings> codesWithLetters() {
    boolean oneUnit = withWords().stream().map(Form::word).distinct().count() == 1;
    return haveMagnitudes() || (vary() && oneUnit) ? List.of() : of(Form::attached);
  }

  /** Such as "1 year", "2 years" and "never". */
  boolean arePhrases(boolean besideWords) {
    return !haveMagnitudes() && Sightings.count(of(form -> !form.word.isEmpty())) * 2 > Sightings.count(all())
        && (besideWords || !inOtherUnits().isEmpty());
  }

  boolean areCodes(Place place, List<String> warnings) {
    return codes.areCodes(place, warnings);
  }

  /** The commonest unit. Bare zeros and bare amounts of money take that of the rest. */
  private String unit() {
    boolean magnitudes = haveMagnitudes();
    Map<String, Long> counts = new LinkedHashMap<>();
    forms.forEach((form, cells) -> counts.merge(form.asNumeral().unit(magnitudes), cells.count(), Long::sum));
    if (counts.size() > 1 && (!(bareNonZero || magnitudes) || counts.keySet().stream().anyMatch(Numeral::isCurrency))) {
      counts.remove("");
    }
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  List<Sightings> inOtherUnits() {
    String unit = unit();
    boolean magnitudes = haveMagnitudes();
    return of(form -> !form.asNumeral().unit(magnitudes).equals(unit)
        && !(form.equals(BARE) && (!bareNonZero || Numeral.isCurrency(unit))));
  }

  String expected() {
    return unit().isEmpty() ? "a number" : "a number in " + unit();
  }

  /** Takes the dashes that stand for 0 in this column. */
  CellRule rule(Place place, List<String> dashes, Survey.Settings settings, List<String> warnings) {
    ReadOptions options = settings.options();
    DecimalMark decimal = decimalMarks.settle(options.decimal(), settings.decimal(), place.description());
    Sightings ambiguous = ambiguousCommas.any() ? ambiguousCommas : decimalMarks.ambiguous();
    if (ambiguous.any() && decimal == null && (ambiguousCommas.any() || !settings.pointIsUsual())) {
      throw new UnreadableFile("decimal", ambiguous.first() + ", " + place.description() + ", could have a decimal "
          + "mark or a thousands mark, and no other number settles it. Set decimal=point or decimal=comma.");
    }
    boolean comma = decimal == DecimalMark.COMMA;
    Sightings grouped = comma ? decimalMarks.ambiguous() : ambiguousCommas;
    if (grouped.any() && grouped.firstText().contains(".") == comma && options.decimal() == null) {
      warnings.add("The mark in " + grouped.first() + ", " + place.description() + ", was read as a thousands "
          + "mark, since other numbers have a decimal " + (comma ? "comma." : "point."));
    }
    if (haveMagnitudes()) {
      warnings.add("In " + place.description() + ", letters as in "
          + Sightings.earliest(of(form -> !form.word.isEmpty())).first() + " were read as thousands (K), millions (M) "
          + "and billions (B). To keep the cells as words, set " + Advice.type(place.name(), "category") + ".");
    }
    return CellRule.numbers(options.missing(), dashes, comma ? DecimalMark.COMMA : DecimalMark.POINT, unit(),
        haveMagnitudes());
  }
}
