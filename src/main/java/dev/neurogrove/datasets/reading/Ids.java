package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Unfit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells row numbers and ids from measurements. In a file that is sorted by its target, they give the target away. */
final class Ids {

  /** Fewer rows show no pattern. */
  private static final int LEAST_ROWS = 6;
  /** Measurements that should collide this often avoid it by chance once in a thousand. */
  private static final double TELLING_COLLISIONS = 7;

  private Ids() {}

  /** An id that has only a few values, such as one of five shops, names a group and is a fair input. */
  static boolean namedAsId(ColumnBuilder.Place place, long distinct, int values) {
    boolean index = place.first() && !place.named() && place.fileHasHeader();
    return (index || NameHint.ID.fits(place.name())) && (distinct > 20 || distinct * 2 > values);
  }

  /** Judges a column of whole numbers by its profile and its first values. */
  static @Nullable Unfit judge(ColumnBuilder.Place place, ColumnProfile.Numbers numbers, int rows, double[] first) {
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
    if (values.length < LEAST_ROWS) {
      return null;
    }
    if (counts) {
      return Unfit.ROW_NUMBER;
    }
    boolean unique = distinct == values.length;
    boolean serial = place.named() ? NameHint.SERIAL.fits(place.name()) : place.first() && numbers.min() >= 10_000;
    boolean id = (unique && (double) distinct * distinct / (2 * range) >= TELLING_COLLISIONS)
        || (serial && distinct >= 0.9 * values.length)
        || (numbers.order() != null && place.first() && values.length >= 30);
    return id ? Unfit.ID : null;
  }
}
