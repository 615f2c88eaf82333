package dev.neurogrove.datasets.reading.values;

import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.CellRule.ClockForm;
import dev.neurogrove.datasets.table.CellRule.DateOrder;
import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Applies a column's rule to its cells. Uploads and predictions both come through here. A cell with a single reading
 * gets that one, and the rule picks among several. A missing number or date is NaN, and a missing word is empty.
 */
public final class ValueReader {

  private static final double LEAST_SECONDS = 1e6;
  private static final double LEAST_MILLISECONDS = 1e10;
  private static final double MOST_MILLISECONDS = 1e13;

  private final CellRule rule;
  private final MissingMarkers markers;
  private final boolean hasNumberMarkers;
  private final String unit;
  private final boolean magnitudes;
  /** The decimal mark by which 1.234 is read; null if that cannot be told. */
  private final @Nullable DecimalMark forDotted;
  /** The decimal mark by which 1,234 is read. */
  private final DecimalMark forComma;

  /** For the file that the rule was found from. */
  public ValueReader(CellRule rule) {
    this(rule, rule.decimal(), true);
  }

  /**
   * For another file, which may have been saved in another country.
   *
   * @param proven the decimal mark that this file's numbers show
   * @param pointIsUsual whether its format makes a point a decimal one, as commas between the cells do
   */
  public ValueReader(CellRule rule, @Nullable DecimalMark proven, boolean pointIsUsual) {
    this.rule = rule;
    markers = new MissingMarkers(rule);
    hasNumberMarkers = markers.numbers().length > 0;
    unit = Objects.requireNonNullElse(rule.unit(), "");
    magnitudes = Boolean.TRUE.equals(rule.magnitudes());
    forComma = proven != null ? proven : Objects.requireNonNullElse(rule.decimal(), DecimalMark.POINT);
    forDotted = proven != null ? proven : forComma == DecimalMark.POINT || pointIsUsual ? DecimalMark.POINT : null;
  }

  public double number(Cell cell) throws BadCell {
    double value;
    if (!cell.isPlain()) {
      value = markers.amongValues(cell.text()) ? Double.NaN : written(cell);
    } else if (cell.digits().mayBeGrouped() && cell.origin() != Cell.Origin.NUMBER) {
      value = cell.digits().value(decimalMark(cell, cell.digits().mark() == '.'));
    } else {
      value = cell.digits().value();
    }
    return hasNumberMarkers && markers.matches(value) ? Double.NaN : value;
  }

  private double written(Cell cell) throws BadCell {
    Written value = cell.value();
    ClockForm clock = rule.clock();
    if (value instanceof Numeral number && fitsUnit(number.unit(magnitudes))) {
      double digits =
          number.ambiguous() ? number.value(decimalMark(cell, cell.text().contains("."))) : number.likeliest();
      return magnitudes ? BigDecimal.valueOf(digits).scaleByPowerOfTen(number.magnitude()).doubleValue() : digits;
    }
    if (value == null && rule.notMissing() != null && MissingMarkers.isDash(cell.text())) {
      return 0;
    }
    if (value instanceof ClockTime time && clock != null) {
      return Double.isNaN(time.value(clock)) ? time.asMinutes() : time.value(clock);
    }
    if (Boolean.TRUE.equals(rule.storedNumbers()) && !Double.isNaN(cell.stored())) {
      return cell.stored();
    }
    throw new BadCell(cell.text(), value instanceof Numeral number
        ? "is in " + number.unit(magnitudes) + ", but the training file's numbers "
            + (unit.isEmpty() ? "named no unit" : "were in " + unit) + ". Write it as they were written."
        : cell.origin() == Cell.Origin.NUMBER && value == null ? "is too large." : "is not a number.");
  }

  /** A number may go without its column's unit, and a column that names none may well hold money. */
  private boolean fitsUnit(String written) {
    return written.isEmpty() || written.equals(unit) || (unit.isEmpty() && Numeral.isCurrency(written));
  }

  private DecimalMark decimalMark(Cell cell, boolean dotted) throws BadCell {
    DecimalMark mark = dotted ? forDotted : forComma;
    if (mark == null) {
      throw new BadCell(cell.text(), "could have a decimal point or, as in the training file, a thousands mark. Write "
          + "decimals with a comma and leave thousands marks out, or send a JSON number.");
    }
    return mark;
  }

  /** Seconds since 1970. */
  public double date(Cell cell) throws BadCell {
    return date(cell, rule.dateOrder() == DateOrder.YEAR_FIRST);
  }

  /** Where a column is known to hold dates, digits alone are one too, as pandas' JSON and spreadsheets write them. */
  public double knownDate(Cell cell) throws BadCell {
    double number = cell.isPlain() && Moment.ofDigits(cell.text()) == null ? cell.digits().value() : Double.NaN;
    // Around 1970 and before it, such counts have any number of digits.
    if ((number == 0 || (Math.abs(number) >= LEAST_SECONDS && Math.abs(number) < MOST_MILLISECONDS))
        && !markers.matches(number)) {
      return Math.abs(number) >= LEAST_MILLISECONDS ? number / 1000 : number;
    }
    return date(cell, true);
  }

  private double date(Cell cell, boolean takesDigits) throws BadCell {
    if (markers.amongValues(cell.text()) || (cell.isPlain() && markers.matches(cell.digits().value()))) {
      return Double.NaN;
    }
    DateOrder order = rule.dateOrder();
    Written value = takesDigits && cell.isPlain() ? Moment.ofDigits(cell.text()) : cell.value();
    if (!(value instanceof Moment date)) {
      throw new BadCell(cell.text(), "is not a date.");
    }
    int firstYear = Objects.requireNonNullElse(rule.firstYear(), Moment.USUAL_FIRST_YEAR);
    double seconds = order != null || date.form() == Moment.Form.FIXED
        ? date.seconds(Objects.requireNonNullElse(order, DateOrder.DAY_FIRST), firstYear)
        : onlyReading(date.seconds(DateOrder.DAY_FIRST, firstYear), date.seconds(DateOrder.MONTH_FIRST, firstYear));
    if (Double.isNaN(seconds)) {
      throw new BadCell(cell.text(), "is not written as the training file's dates were. Write it as 2024-12-31.");
    }
    return seconds;
  }

  private static double onlyReading(double one, double other) {
    return Double.isNaN(one) ? other : Double.isNaN(other) || one == other ? one : Double.NaN;
  }

  /** A place in time, which a column may give as a date or as a number such as a year. */
  public double time(Cell cell) throws BadCell {
    boolean isDate = cell.value() instanceof Moment || rule.dateOrder() == DateOrder.YEAR_FIRST;
    return isDate || !cell.isValue() ? date(cell) : number(cell);
  }

  public String word(Cell cell) {
    return markers.amongWords(cell.text()) ? "" : cell.text();
  }
}
