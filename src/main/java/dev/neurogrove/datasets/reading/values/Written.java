package dev.neurogrove.datasets.reading.values;

import org.jspecify.annotations.Nullable;

/** A value as a cell writes it. It may have several readings, of which the column's rule picks one. */
public sealed interface Written permits Numeral, Moment, ClockTime {

  /** Null for a word. A date comes first, since "2019 Dec" could also be a number with a unit. */
  static @Nullable Written of(String cleaned) {
    Written value = Moment.of(cleaned);
    value = value != null ? value : ClockTime.of(cleaned);
    return value != null ? value : Numeral.of(cleaned);
  }
}
