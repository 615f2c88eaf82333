package dev.neurogrove.datasets.reading;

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

  void add(double[] values) {
    for (double value : values) {
      if (Double.isNaN(value)) {
        continue;
      }
      if (count++ == 0) {
        origin = value;
      }
      if (value > max) {
        max = value;
        highs++;
      }
      if (value < min) {
        min = value;
        lows++;
      }
      sum += value - origin;
      squares += (value - origin) * (value - origin);
      whole &= value == Math.rint(value);
    }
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
