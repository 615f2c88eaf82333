package dev.neurogrove.datasets.reading.profile;

import java.util.Arrays;

/**
 * A column's different values, and their counts while they are few. It is asked for every cell, and with hundreds of
 * columns a map of boxed numbers would miss the processor's cache several times for each.
 */
final class Tallies {

  private static final int SMALL = 1024;

  private final int mostCounted;
  /** A bit for each small whole number, such as a pixel, that has come after counting has ceased. */
  private final long[] small = new long[SMALL / Long.SIZE];
  /** An open-addressed table of pairs: a value's bits, and its count, which is 0 in a free pair. At most half full. */
  private long[] pairs = new long[16];
  private double[] values = new double[4];
  private int size;

  /** @param mostCounted with more different values than this, their counts are of no interest */
  Tallies(int mostCounted) {
    this.mostCounted = mostCounted;
  }

  /** True if the value is new. */
  boolean add(double value) {
    int whole = (int) value & (SMALL - 1);
    if (size > mostCounted && whole == value) {
      if ((small[whole / Long.SIZE] >>> whole & 1) != 0) {
        return false;
      }
      small[whole / Long.SIZE] |= 1L << whole;
    }
    int at = find(Double.doubleToRawLongBits(value));
    if (pairs[at + 1]++ > 0) {
      return false;
    }
    pairs[at] = Double.doubleToRawLongBits(value);
    if (size == values.length) {
      grow();
    }
    values[size++] = value;
    return true;
  }

  private void grow() {
    values = Arrays.copyOf(values, 2 * size);
    long[] old = pairs;
    pairs = new long[2 * old.length];
    for (int at = 0; at < old.length; at += 2) {
      if (old[at + 1] > 0) {
        System.arraycopy(old, at, pairs, find(old[at]), 2);
      }
    }
  }

  int size() {
    return size;
  }

  /** In the order in which they first came. */
  double[] values() {
    return Arrays.copyOf(values, size);
  }

  int count(double value) {
    return (int) pairs[find(Double.doubleToRawLongBits(value)) + 1];
  }

  long bytes() {
    return (long) Long.BYTES * (pairs.length + values.length);
  }

  /** The place of the value's pair, or else of the free pair that it would take. */
  private int find(long bits) {
    int mask = pairs.length - 2;
    // The product's top bits depend on all of the value's. Small whole numbers differ only in their first few.
    int at = (int) (((bits ^ (bits >>> 32)) * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(mask)) & mask;
    while (pairs[at] != bits && pairs[at + 1] != 0) {
      at = (at + 2) & mask;
    }
    return at;
  }
}
