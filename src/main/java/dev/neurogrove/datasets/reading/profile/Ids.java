package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.values.Moment;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Unfit;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells row numbers and ids from measurements. In a file that is sorted by its target, they give the target away. */
final class Ids {

  /** Fewer rows show no pattern. */
  private static final int LEAST_ROWS = 6;
  /** Measurements that should collide this often avoid it by chance once in a thousand. */
  private static final double TELLING_COLLISIONS = 7;

  private Ids() {}

  /** An id that has only a few values, such as one of five shops, names a group and is a fair input. */
  static boolean namedAsId(Place place, long distinct, int values) {
    boolean index = place.first() && !place.named() && place.fileHasHeader();
    return (index || NameHint.ID.fits(place.name())) && (distinct > 20 || distinct * 2 > values);
  }

  /** Judges a column of whole numbers by its profile and its first values. */
  static @Nullable Unfit judge(Place place, ColumnProfile.Numbers numbers, int rows, double[] first) {
    double[] values = Arrays.stream(first).filter(value -> !Double.isNaN(value)).sorted().toArray();
    int distinct = 0;
    for (int i = 0; i < values.length; i++) {
      distinct += i == 0 || values[i] != values[i - 1] ? 1 : 0;
    }
    double range = numbers.max() - numbers.min() + 1;
    boolean counts = numbers.order() != null && range == rows;
    if (namedAsId(place, distinct, values.length)) {
      return counts ? Unfit.ROW_NUMBER : Unfit.ID;
    }
    boolean serial = place.named() ? NameHint.SERIAL.fits(place.name()) : place.first() && numbers.min() >= 10_000;
    if (values.length < LEAST_ROWS || (!serial && isQuantity(place, numbers, values))) {
      return null;
    }
    if (counts) {
      return Unfit.ROW_NUMBER;
    }
    boolean unique = distinct == values.length;
    // Ids that were handed out in turn are long, and all about as large.
    boolean issued = numbers.min() >= 10_000 && numbers.max() < 10 * numbers.min()
        && numbers.order() == ColumnProfile.Order.RISING;
    boolean id = (unique && (double) distinct * distinct / (2 * range) >= TELLING_COLLISIONS)
        || (serial && distinct >= 0.9 * values.length)
        || (numbers.order() != null && place.first() && values.length >= 30 && (issued || !place.named()));
    return id ? Unfit.ID : null;
  }

  /** Told by its name, or by values that nobody numbers rows with: years, negative numbers, or steps such as 5, 10, 15. */
  private static boolean isQuantity(Place place, ColumnProfile.Numbers numbers, double[] sorted) {
    double step = sorted[1] - sorted[0];
    boolean even = IntStream.range(1, sorted.length).allMatch(i -> sorted[i] - sorted[i - 1] == step);
    // A time such as 20240315 or 1710460800 is a date, and so no input.
    boolean stamp = (NameHint.TIME.fits(place.name()) && numbers.min() >= 100_000)
        || (numbers.order() != null && numbers.min() >= 1e9 && numbers.max() < 2 * numbers.min());
    return (place.named() && NameHint.QUANTITY.fits(place.name()) && !stamp) || numbers.min() < 0
        || (Moment.isYear(numbers.min()) && Moment.isYear(numbers.max()))
        || (even && step > 1 && numbers.min() < 10_000);
  }
}
