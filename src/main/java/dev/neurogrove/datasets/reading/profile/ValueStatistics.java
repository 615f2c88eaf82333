package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.table.ColumnProfile;
import org.jspecify.annotations.Nullable;

/** Sums up a column's values in one pass. */
final class ValueStatistics {

  private int count;
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;
  // Sums are taken around the first value, which keeps the variance of large numbers from cancelling.
  private double origin;
  private double sum;
  private double squares;
  private boolean whole = true;
  private int highs;
  private int lows;
  private int zeros;
  private double last;
  /** The least or greatest value before the latest one that went beyond it, and that one's place in the count. */
  private double surpassed;
  private int surpassedAt;

  void add(double[] values) {
    for (double value : values) {
      if (Double.isNaN(value)) {
        continue;
      }
      if (count++ == 0) {
        origin = value;
      }
      if (value > max) {
        surpassed = max;
        surpassedAt = count;
        max = value;
        highs++;
      }
      if (value < min) {
        surpassed = min;
        surpassedAt = count;
        min = value;
        lows++;
      }
      sum += value - origin;
      squares += (value - origin) * (value - origin);
      whole &= value == Math.rint(value);
      zeros += value == 0 ? 1 : 0;
    }
    last = values[values.length - 1];
  }

  LastCell lastCell(int missing) {
    if (Double.isNaN(last)) {
      return new LastCell(0, false, missing == 1);
    }
    double miss = Math.abs(origin * count + sum - 2 * last);
    // A sum of rounded cells is a little off. In a series that doubles, every value is about the sum of those before.
    boolean near = miss <= 1e-3 * Math.abs(last);
    boolean standsOut = surpassedAt == count && Math.abs(last - 2 * surpassed) > 1e-2 * Math.abs(last);
    boolean exactFraction = !whole && miss <= 1e-9 * Math.abs(last) && surpassedAt < count
        && last * 100 != Math.rint(last * 100);
    int addends = count - zeros - 1;
    return new LastCell(near && addends > 1 && (standsOut || exactFraction) ? addends : 0, !near, false);
  }

  boolean whole() {
    return whole;
  }

  int count() {
    return count;
  }

  ColumnProfile.Numbers profile(@Nullable String unit) {
    double offset = sum / count;
    ColumnProfile.Order order = count < 2
        ? null
        : highs == count ? ColumnProfile.Order.RISING : lows == count ? ColumnProfile.Order.FALLING : null;
    return new ColumnProfile.Numbers(min, max, origin + offset,
        Math.sqrt(Math.max(0, squares / count - offset * offset)),
        whole, order, unit);
  }
}
