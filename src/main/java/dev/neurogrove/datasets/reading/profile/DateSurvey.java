package dev.neurogrove.datasets.reading.profile;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.Moment;
import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.CellRule.DateOrder;
import dev.neurogrove.datasets.table.Step;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The dates of a column: the order of their fields, and the century of years with two digits. */
final class DateSurvey {

  private static final int YEARS = 100;
  /** Years that lie this close across the end of the usual hundred belong together. */
  private static final int CLOSE_YEARS = 10;
  private static final Pattern MONTH_AND_TWO_DIGITS = Pattern.compile("\\p{L}+\\.?[-/ ]\\d\\d");

  private final Sightings seen = new Sightings();
  private final Convention<DateOrder> orders = Convention.ofDateOrder();
  /** Dates such as 24-03-15, whose year could also be the first field. */
  private final Sightings reversible = new Sightings();
  private final Sightings notYearFirst = new Sightings();
  private final Sightings onlyYearFirst = new Sightings();
  private final Sightings dayOrYear = new Sightings();
  private final BitSet yearsIfLast = new BitSet();
  private final BitSet yearsIfFirst = new BitSet();

  /** Always true, since any date is one. */
  boolean add(long line, Cell cell, Moment date) {
    seen.add(line, cell);
    if (date.hasShortYear()) {
      yearsIfLast.set(date.shortYear(DateOrder.DAY_FIRST));
      yearsIfFirst.set(date.shortYear(DateOrder.YEAR_FIRST));
    }
    if (date.hasShortYear() && MONTH_AND_TWO_DIGITS.matcher(cell.text()).matches()) {
      dayOrYear.add(line, cell);
    }
    if (date.form() != Moment.Form.FIXED) {
      double dayFirst = date.seconds(DateOrder.DAY_FIRST, Moment.USUAL_FIRST_YEAR);
      double monthFirst = date.seconds(DateOrder.MONTH_FIRST, Moment.USUAL_FIRST_YEAR);
      orders.add(line, cell, dayFirst, monthFirst);
      (!date.fits(DateOrder.YEAR_FIRST)
          ? notYearFirst
          : Double.isNaN(dayFirst) && Double.isNaN(monthFirst) ? onlyYearFirst : reversible).addFirst(line, cell);
    }
    return true;
  }

  /** A year or a month alone counts as well as a number, and other programs count their days from other years. */
  static boolean isLikelyInDigits(String text) {
    Moment date = text.matches("\\d{4}|\\d{6}") ? null : Moment.ofDigits(text);
    double year = date == null ? 0 : 1970 + date.seconds(DateOrder.YEAR_FIRST, 0) / (365.25 * Step.SECONDS_A_DAY);
    return year >= (text.matches("\\d{8}") ? 1800 : 1985) && year < 2060;
  }

  Sightings seen() {
    return seen;
  }

  Convention<DateOrder> orders() {
    return orders;
  }

  CellRule rule(Place place, Survey.Settings settings, List<String> warnings) {
    ReadOptions options = settings.options();
    // With no date among them, the cells are digits such as 20240315 that are known to be dates.
    DateOrder order = seen.any() ? order(place, settings) : DateOrder.YEAR_FIRST;
    BitSet years = order == DateOrder.YEAR_FIRST ? yearsIfFirst : yearsIfLast;
    if (years.isEmpty() || options.firstYear() != null) {
      return CellRule.dates(options.missing(), order, options.firstYear());
    }
    if (dayOrYear.any() && years.cardinality() >= 28 && !years.get(0) && years.length() <= 32) {
      throw new UnreadableFile("firstYear",
          dayOrYear.first() + ", " + place.description() + ", could end with a day or "
              + "a year. Add the year to each date, or set firstYear=2000 if these are years.");
    }
    int firstYear = firstYear(years);
    IntSummaryStatistics range =
        years.stream().map(year -> firstYear + Math.floorMod(year - firstYear, YEARS)).summaryStatistics();
    warnings.add("The two-digit years of " + place.description() + " were read as " + range.getMin()
        + (range.getMax() > range.getMin() ? " to " + range.getMax() : "") + ". For another century, name the earliest "
        + "year, as with firstYear=" + (range.getMin() + (range.getMax() < 2000 ? YEARS : -YEARS)) + ".");
    return CellRule.dates(options.missing(), order, firstYear);
  }

  private @Nullable DateOrder order(Place place, Survey.Settings settings) {
    DateOrder given = settings.options().dateOrder();
    Sightings against = given == DateOrder.YEAR_FIRST ? notYearFirst : onlyYearFirst;
    if (against.any()) {
      throw new UnreadableFile("dateOrder", given != null || notYearFirst.any()
          ? against.first() + ", " + place.description() + ", is no date in the order of the others."
          : against.first() + ", " + place.description() + ", is a date only if the year comes first. Mend it, or set "
              + "dateOrder=yearFirst.");
    }
    if (given == DateOrder.YEAR_FIRST) {
      return given;
    }
    // A month of days, written with the year first, would else be read as one day in each of thirty years.
    if (given == null && reversible.any() && !notYearFirst.any()
        && yearsIfLast.cardinality() > Math.max(5, 2 * yearsIfFirst.cardinality())) {
      throw new UnreadableFile("dateOrder", reversible.first() + ", " + place.description() + ", could begin or end "
          + "with the year. Set dateOrder=yearFirst, dateOrder=dayFirst or dateOrder=monthFirst.");
    }
    DateOrder order = orders.settle(given, settings.dateOrder(), place.description());
    if (order == null && orders.ambiguous().any()) {
      throw new UnreadableFile("dateOrder", orders.ambiguous().first() + ", " + place.description() + ", could "
          + "begin with the day or the month, and no other date settles it. Set dateOrder=dayFirst or "
          + "dateOrder=monthFirst.");
    }
    return order;
  }

  /** The usual one, unless that would tear a run of years such as 25 to 60 apart. Then the run starts after its widest gap. */
  private static int firstYear(BitSet years) {
    int usual = Moment.USUAL_FIRST_YEAR;
    int[] offsets = years.stream().map(year -> Math.floorMod(year - usual, YEARS)).sorted().toArray();
    int widest = offsets[0] + YEARS - offsets[offsets.length - 1];
    int first = usual;
    for (int i = widest <= CLOSE_YEARS ? 1 : offsets.length; i < offsets.length; i++) {
      if (offsets[i] - offsets[i - 1] > widest) {
        widest = offsets[i] - offsets[i - 1];
        first = usual + offsets[i] - YEARS;
      }
    }
    return first;
  }
}
