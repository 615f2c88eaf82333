package dev.neurogrove.datasets.table;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows of one or more series on evenly spaced slots: one series after the other, and each earliest first. Methods
 * that take {@code series} take the rows of each, in order of time.
 *
 * @param rowAt the row in each slot, or -1 in a gap
 * @param starts the first slot of each series, and then the number of slots
 */
public record Timeline(Step step, int[] rowAt, int[] starts) {

  /** How far from its slot a time may lie, in steps. */
  private static final double JITTER = 0.05;
  private static final int MOST_SLOTS = 4 * Limits.ROWS;

  /** Each row is one step. */
  public static Timeline ofRows(int[][] series) {
    int[] starts = new int[series.length + 1];
    Arrays.setAll(starts, i -> i == 0 ? 0 : starts[i - 1] + series[i - 1].length);
    return new Timeline(Step.ROW, Arrays.stream(series).flatMapToInt(Arrays::stream).toArray(), starts);
  }

  /** Finds the step that leaves the fewest gaps. Where the times keep to none, each row is one step. */
  public static Timeline detect(double[] times, boolean dates, int[][] series) {
    Timeline uneven = ofRows(series);
    List<Step.Unit> units = dates
        ? List.of(Step.Unit.MONTHS, Step.Unit.SECONDS, Step.Unit.WEEKDAYS)
        : List.of(Step.Unit.NUMBERS);
    return units.stream().flatMap(unit -> likelySteps(unit, times, series))
        .flatMap(step -> of(step, times, series).stream())
        .filter(timeline -> timeline.rowAt.length <= 3L * uneven.rowAt.length)
        .min(Comparator.comparingInt(timeline -> timeline.rowAt.length)).orElse(uneven);
  }

  /** Whether most gaps are only those of codes for periods, as from week 202352 to 202401 or quarter 20234 to 20241. */
  public boolean rollsOver(double[] times) {
    double[] afterGaps = IntStream.range(1, step.ofDates() ? 0 : rowAt.length)
        .filter(slot -> rowAt[slot - 1] < 0 && rowAt[slot] >= 0).mapToDouble(slot -> times[rowAt[slot]]).toArray();
    return 2 * Arrays.stream(afterGaps).filter(time -> time > 1e4 && time % (time < 1e5 ? 10 : 100) == 1)
        .count() > afterGaps.length;
  }

  /** Empty if the times do not keep to the step. */
  public static Optional<Timeline> of(Step step, double[] times, int[][] series) {
    Timeline dense = ofRows(series);
    if (step.unit() == Step.Unit.ROWS) {
      return Optional.of(dense);
    }
    int[] order = dense.rowAt;
    int[] slots = new int[order.length + 1];
    for (int i = 1; i <= order.length; i++) {
      double steps = i == order.length || dense.startOf(i) == i
          ? 1
          : distance(step.unit(), times[order[i - 1]], times[order[i]]) / step.size();
      double whole = Math.rint(steps);
      if (!(whole >= 1 && Math.abs(steps - whole) <= JITTER && slots[i - 1] + whole <= MOST_SLOTS)) {
        return Optional.empty();
      }
      slots[i] = slots[i - 1] + (int) whole;
    }
    int[] rowAt = new int[slots[order.length]];
    Arrays.fill(rowAt, -1);
    for (int i = 0; i < order.length; i++) {
      rowAt[slots[i]] = order[i];
    }
    return Optional.of(new Timeline(step, rowAt, Arrays.stream(dense.starts).map(start -> slots[start]).toArray()));
  }

  /** Those of the rows that have a time, earliest first; equal times keep their order. */
  public static int[] order(double[] times, int[] rows) {
    int[] timed = Arrays.stream(rows).filter(row -> !Double.isNaN(times[row])).toArray();
    double[] sorted = Arrays.stream(timed).mapToDouble(row -> times[row]).sorted().toArray();
    // Each time's rank and its place in one long, which sorts with no object for a row.
    return IntStream.range(0, timed.length)
        .mapToLong(place -> ((long) Arrays.binarySearch(sorted, times[timed[place]]) << Integer.SIZE) | place).sorted()
        .mapToInt(key -> timed[(int) key]).toArray();
  }

  /** The rows of each series in order of time, without any series that has no time at all. */
  public static int[][] order(double[] times, int[][] members) {
    return Arrays.stream(members).map(rows -> order(times, rows)).filter(rows -> rows.length > 0)
        .toArray(int[][]::new);
  }

  public int seriesCount() {
    return starts.length - 1;
  }

  /** The first slot of the series that holds this one. */
  public int startOf(int slot) {
    return starts[seriesOf(slot)];
  }

  /** For each slot, how many of its series come before it. */
  public int[] ages() {
    int[] ages = new int[rowAt.length];
    for (int series = 0; series < seriesCount(); series++) {
      for (int slot = starts[series]; slot < starts[series + 1]; slot++) {
        ages[slot] = slot - starts[series];
      }
    }
    return ages;
  }

  /** The row so many steps after a slot in the same series, or -1. */
  public int rowAfter(int slot, int steps) {
    return steps < starts[seriesOf(slot) + 1] - slot ? rowAt[slot + steps] : -1;
  }

  private int seriesOf(int slot) {
    int found = Arrays.binarySearch(starts, slot);
    return found >= 0 ? found : -found - 2;
  }

  /** The slots of the longest series. */
  public int longest() {
    return IntStream.range(0, seriesCount()).map(i -> starts[i + 1] - starts[i]).max().orElse(0);
  }

  public int gaps() {
    return (int) Arrays.stream(rowAt).filter(row -> row < 0).count();
  }

  /** A column by slot. A gap or a missing cell takes the last value before it, so that nothing later leaks in. */
  public Column carryForward(Column column) {
    double[] values = new double[rowAt.length];
    for (int series = 0; series < seriesCount(); series++) {
      double last = Double.NaN;
      for (int slot = starts[series]; slot < starts[series + 1]; slot++) {
        if (rowAt[slot] >= 0 && !Double.isNaN(column.get(rowAt[slot]))) {
          last = column.get(rowAt[slot]);
        }
        values[slot] = last;
      }
    }
    return column.with(values);
  }

  private static Stream<Step> likelySteps(Step.Unit unit, double[] times, int[][] series) {
    double[] distances = Arrays.stream(series).flatMapToDouble(rows -> IntStream.range(1, rows.length)
        .mapToDouble(i -> distance(unit, times[rows[i - 1]], times[rows[i]]))).sorted().toArray();
    if (distances.length == 0 || !(distances[0] > 0)) {
      return Stream.empty();
    }
    return DoubleStream.of(distances[distances.length / 2], distances[0]).distinct()
        .mapToObj(size -> new Step(size, unit));
  }

  private static double distance(Step.Unit unit, double from, double to) {
    return position(unit, to) - position(unit, from);
  }

  /** A time counted in a unit; NaN for a weekend in weekdays. */
  private static double position(Step.Unit unit, double time) {
    return switch (unit) {
      case ROWS, NUMBERS, SECONDS -> time;
      case MONTHS -> Step.date(time).getYear() * 12.0 + Step.date(time).getMonthValue();
      case WEEKDAYS -> Step.weekday(time) < 5
          ? Math.floorDiv(Step.date(time).toEpochDay() + 3, 7) * 5.0 + Step.weekday(time)
          : Double.NaN;
    };
  }
}
