package dev.neurogrove.problems.table;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.TimePart;
import dev.neurogrove.problems.coding.TimePart.Unit;
import dev.neurogrove.problems.split.Groups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the columns that hold a table's time, and reads the time from them. */
final class TimeColumns {

  private static final Map<Unit, Pattern> NAMES = new EnumMap<>(Map.of(Unit.YEAR, named("year|yr|yyyy"),
      Unit.QUARTER, named("quarter|qtr"), Unit.MONTH, named("month|mon|mo|mnth"), Unit.WEEK, named("week|wk"),
      Unit.DAY, named("day|dd|day.?of.?(month|year)|doy"), Unit.HOUR, named("hour|hr|hh"), Unit.MINUTE,
      named("minute"), Unit.SECOND, named("second|sec")));
  private static final Pattern AFTER_UNIT = Pattern.compile("(?i) (no|nr|num|number|name|of (the )?(year|month|day))$");
  /** What may follow each unit, and its largest value there. A unit is tried in this order where no name tells. */
  private static final List<Successor> SUCCESSORS = List.of(new Successor(Unit.YEAR, Unit.QUARTER, 4),
      new Successor(Unit.YEAR, Unit.MONTH, 12), new Successor(Unit.YEAR, Unit.WEEK, 53),
      new Successor(Unit.YEAR, Unit.DAY, 366), new Successor(Unit.MONTH, Unit.DAY, 31),
      new Successor(Unit.DAY, Unit.HOUR, 24), new Successor(Unit.DATE, Unit.HOUR, 24),
      new Successor(Unit.HOUR, Unit.MINUTE, 59), new Successor(Unit.MINUTE, Unit.SECOND, 60));
  private static final Pattern NO_EVENT = Pattern.compile("(?i).*(birth|born|\\bdob\\b|built|founded).*");
  private static final int LEAST_DIFFERENT_TIMES = 20;
  /** A table that is kept by time goes back only where a new series or file begins. */
  private static final double LEAST_IN_ORDER = 0.8;

  private final ProblemData data;

  private record Successor(Unit after, Unit unit, double largest) {}

  TimeColumns(ProblemData data) {
    this.data = data;
  }

  /** The word, also after another as in order_year. A plural counts only alone: sun_hours is an amount. */
  private static Pattern named(String words) {
    return Pattern.compile("(.*[^\\p{L}])?(" + words + ")|(?=year|month|hour|minute|second)(" + words + ")s",
        Pattern.CASE_INSENSITIVE);
  }

  /** A date with its time of day, or a year with its month and so on; empty unless they are several columns. */
  List<Integer> composed(List<Integer> candidates) {
    List<Integer> best = List.of();
    for (int first : candidates) {
      boolean date = data.profile(first).type() == ColumnType.DATE;
      if ((date || isYear(first)) && isEvent(first)) {
        List<Integer> chain = chain(first, date ? Unit.DATE : Unit.YEAR, candidates);
        if (date) {
          return chain.size() > 1 ? chain : List.of();
        }
        best = chain.size() > Math.max(1, best.size()) ? chain : best;
      }
    }
    return best;
  }

  private List<Integer> chain(int first, Unit firstUnit, List<Integer> candidates) {
    List<Integer> longest = List.of();
    boolean wholeDays = firstUnit == Unit.DAY || (firstUnit == Unit.DATE
        && Arrays.stream(data.ownColumn(first).toArray()).noneMatch(time -> Math.abs(time % Step.SECONDS_A_DAY) > 0));
    for (int next : candidates) {
      Unit unit = wholeDays && isClock(next) ? Unit.CLOCK : unitByName(next);
      boolean follows = unit == Unit.CLOCK
          || (unit != null && fits(next, firstUnit, unit) && (firstUnit != Unit.DATE || (wholeDays && repeats(first))));
      if (unit != null && follows) {
        List<Integer> rest = chain(next, unit, candidates);
        longest = rest.size() > longest.size() ? rest : longest;
      }
    }
    return Stream.concat(Stream.of(first), longest.stream()).toList();
  }

  /** With one row a day, a column of hours measures something. */
  private boolean repeats(int dates) {
    return Groups.alikeIn(List.of(data.ownColumn(dates)), data.ownRows()).count() <= data.dataset().rows() / 2;
  }

  /** The time that a target could drift with: dates, or numbers named like a time that the file is in order of. */
  List<Integer> recorded(List<Integer> candidates) {
    List<Integer> composed = composed(candidates);
    return !composed.isEmpty()
        ? composed
        : Stream.concat(candidates.stream().filter(column -> data.profile(column).type() == ColumnType.DATE),
            candidates.stream().filter(this::countsTime)).filter(this::isEvent).limit(1).toList();
  }

  private boolean countsTime(int column) {
    ColumnProfile profile = data.profile(column);
    if (profile.numbers() == null || !NameHint.TIME.fits(profile.name())
        || (!isYear(column) && profile.distinct() != null && profile.distinct() < LEAST_DIFFERENT_TIMES)) {
      return false;
    }
    Column cells = data.ownColumn(column);
    long rises = IntStream.range(1, cells.rows()).filter(row -> cells.get(row) > cells.get(row - 1)).count();
    long falls = IntStream.range(1, cells.rows()).filter(row -> cells.get(row) < cells.get(row - 1)).count();
    // A number such as 20240315 or 1710460800 is a date in any order.
    return profile.numbers().min() >= 1e7
        || Math.max(rises, falls) >= (isYear(column) ? LEAST_IN_ORDER : 1) * (rises + falls);
  }

  /** A date of birth describes a case, and does not say when it came up. */
  private boolean isEvent(int column) {
    return !NO_EVENT.matcher(data.name(column).replace('_', ' ')).matches();
  }

  private boolean isYear(int column) {
    return unitByName(column) == Unit.YEAR && holdsYears(column);
  }

  private boolean holdsYears(int column) {
    ColumnProfile.Numbers numbers = data.profile(column).numbers();
    return numbers != null && numbers.whole() && numbers.min() >= 1500 && numbers.max() <= 2200;
  }

  private boolean isClock(int column) {
    ColumnProfile profile = data.profile(column);
    if (profile.numbers() != null) {
      return data.dataset().rule(column).clock() != null && profile.numbers().max() <= Step.SECONDS_A_DAY
          && NameHint.TIME.fits(profile.name());
    }
    return profile.counts() != null && profile.counts().stream()
        .allMatch(count -> count.value().contains(":") && !Double.isNaN(TimePart.number(count.value())));
  }

  private @Nullable Unit unitByName(int column) {
    String name = AFTER_UNIT.matcher(NameHint.wordsOf(data.name(column))).replaceFirst("");
    return NAMES.entrySet().stream().filter(entry -> entry.getValue().matcher(name).matches())
        .map(Map.Entry::getKey).findFirst().orElse(null);
  }

  private boolean fits(int column, Unit after, Unit unit) {
    ColumnProfile profile = data.profile(column);
    double largest = profile.numbers() != null && profile.numbers().whole() && profile.numbers().min() >= 0
        ? profile.numbers().max()
        : profile.type() == ColumnType.CATEGORY
            ? data.ownColumn(column).labels().stream().mapToDouble(TimePart::number).max().orElse(Double.NaN)
            : Double.NaN;
    return SUCCESSORS.stream()
        .anyMatch(each -> each.after() == after && each.unit() == unit && largest <= each.largest());
  }

  /** Puts the largest unit first, if names and types tell every column's. */
  List<Integer> sorted(List<Integer> columns) {
    Map<Integer, Unit> units = new HashMap<>();
    for (int column : columns) {
      Unit unit = data.profile(column).type() == ColumnType.DATE
          ? Unit.DATE
          : isClock(column) ? Unit.CLOCK : unitByName(column);
      if (unit == null) {
        return columns;
      }
      units.put(column, unit);
    }
    return columns.stream().sorted(Comparator.comparing(column -> Objects.requireNonNull(units.get(column)))).toList();
  }

  /** The unit of each of several columns, by its name or else by its place and its values. */
  List<TimePart> parts(List<Integer> columns) {
    List<TimePart> parts = new ArrayList<>();
    for (int column : columns) {
      Unit unit = parts.isEmpty() ? firstUnit(column) : nextUnit(column, parts.getLast().unit());
      if (unit == null) {
        throw ApiException.invalid("time", "column " + Texts.quote(data.name(column)) + " is no part of a time in that "
            + "place. List a date or a year first, and then smaller units such as month, day and hour.");
      }
      parts.add(new TimePart(data.name(column), unit));
    }
    return parts;
  }

  private @Nullable Unit firstUnit(int column) {
    if (data.profile(column).type() == ColumnType.DATE) {
      return Unit.DATE;
    }
    Unit named = unitByName(column);
    return holdsYears(column) ? Unit.YEAR : named == Unit.WEEK ? null : named;
  }

  private @Nullable Unit nextUnit(int column, Unit after) {
    if ((after == Unit.DATE || after == Unit.DAY) && (isClock(column) || data.dataset().rule(column).clock() != null)) {
      return Unit.CLOCK;
    }
    return Stream.concat(Stream.ofNullable(unitByName(column)), SUCCESSORS.stream().map(Successor::unit))
        .filter(unit -> fits(column, after, unit)).findFirst().orElse(null);
  }

  /** Whether the times are seconds since 1970. */
  boolean areDates(List<Integer> columns) {
    return data.profile(columns.getFirst()).type() == ColumnType.DATE
        || (columns.size() > 1 && holdsYears(columns.getFirst()));
  }

  /** For each of the problem's rows; NaN where it has none. */
  double[] times(List<Integer> columns) {
    return columns.size() == 1
        ? data.column(columns.getFirst()).toArray()
        : TimePart.combine(parts(columns), columns.stream().map(data::column).toList());
  }
}
