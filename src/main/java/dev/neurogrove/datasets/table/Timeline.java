package dev.neurogrove.datasets.table;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows of a series on evenly spaced slots, earliest first.
 *
 * @param rowAt the row in each slot, or -1 in a gap
 */
public record Timeline(Step step, int[] rowAt) {

  /** How far from its slot a time may lie, in steps. */
  private static final double JITTER = 0.05;
  private static final int MOST_SLOTS = 4 * Limits.ROWS;

  public static Timeline inFileOrder(int rows) {
    return new Timeline(Step.ROW, IntStream.range(0, rows).toArray());
  }

  /** Finds the step that leaves the fewest gaps. Where the times keep to none, each row is one step. */
  public static Timeline detect(double[] times, boolean dates) {
    int[] order = order(times);
    List<Step.Unit> units = dates
        ? List.of(Step.Unit.MONTHS, Step.Unit.SECONDS, Step.Unit.WEEKDAYS)
        : List.of(Step.Unit.NUMBERS);
    return units.stream().flatMap(unit -> likelySteps(unit, times, order))
        .flatMap(step -> place(step, times, order).stream())
        .filter(timeline -> timeline.rowAt.length <= 3L * order.length)
        .min(Comparator.comparingInt(timeline -> timeline.rowAt.length))
        .orElseGet(() -> new Timeline(Step.ROW, order));
  }

  /** Empty if the times do not keep to the step. */
  public static Optional<Timeline> of(Step step, double[] times) {
    int[] order = order(times);
    return step.unit() == Step.Unit.ROWS ? Optional.of(new Timeline(step, order)) : place(step, times, order);
  }

  /** The rows that have a time, earliest first; equal times keep the file's order. */
  public static int[] order(double[] times) {
    return IntStream.range(0, times.length).filter(row -> !Double.isNaN(times[row])).boxed()
        .sorted(Comparator.comparingDouble(row -> times[row])).mapToInt(Integer::intValue).toArray();
  }

  public int gaps() {
    return (int) Arrays.stream(rowAt).filter(row -> row < 0).count();
  }

  /** A column by slot. A gap or a missing cell takes the last value before it, so that nothing later leaks in. */
  public Column carryForward(Column column) {
    double[] values = new double[rowAt.length];
    double last = Double.NaN;
    for (int slot = 0; slot < values.length; slot++) {
      if (rowAt[slot] >= 0 && !Double.isNaN(column.get(rowAt[slot]))) {
        last = column.get(rowAt[slot]);
      }
      values[slot] = last;
    }
    return column.with(values);
  }

  private static Stream<Step> likelySteps(Step.Unit unit, double[] times, int[] order) {
    double[] distances = IntStream.range(1, order.length)
        .mapToDouble(i -> position(unit, times[order[i]]) - position(unit, times[order[i - 1]])).sorted().toArray();
    if (distances.length == 0 || !(distances[0] > 0)) {
      return Stream.empty();
    }
    return DoubleStream.of(distances[distances.length / 2], distances[0]).distinct()
        .mapToObj(size -> new Step(size, unit));
  }

  private static Optional<Timeline> place(Step step, double[] times, int[] order) {
    int[] slots = new int[order.length];
    for (int i = 1; i < order.length; i++) {
      double steps =
          (position(step.unit(), times[order[i]]) - position(step.unit(), times[order[i - 1]])) / step.size();
      double whole = Math.rint(steps);
      if (!(whole >= 1 && Math.abs(steps - whole) <= JITTER && slots[i - 1] + whole < MOST_SLOTS)) {
        return Optional.empty();
      }
      slots[i] = slots[i - 1] + (int) whole;
    }
    int[] rowAt = new int[order.length == 0 ? 0 : slots[order.length - 1] + 1];
    Arrays.fill(rowAt, -1);
    for (int i = 0; i < order.length; i++) {
      rowAt[slots[i]] = order[i];
    }
    return Optional.of(new Timeline(step, rowAt));
  }

  /** A time counted in a unit; NaN for a weekend in weekdays. */
  private static double position(Step.Unit unit, double time) {
    long day = (long) Math.floor(time / Step.SECONDS_A_DAY);
    return switch (unit) {
      case ROWS, NUMBERS, SECONDS -> time;
      case MONTHS -> {
        LocalDate date = LocalDate.ofEpochDay(day);
        yield date.getYear() * 12.0 + date.getMonthValue();
      }
      case WEEKDAYS -> {
        // 1970 began on a Thursday.
        int weekday = Math.floorMod(day + 3, 7);
        yield weekday < 5 ? Math.floorDiv(day + 3, 7) * 5.0 + weekday : Double.NaN;
      }
    };
  }
}
