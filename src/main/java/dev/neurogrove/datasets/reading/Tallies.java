package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.ColumnProfile;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Counts a column's different values. It is asked for every cell, and with hundreds of columns a map of boxed numbers
 * misses the cache several times for each, so the counts lie beside their keys in one open-addressed array.
 */
final class Tallies {

  private final SortedMap<Double, String> spellings = new TreeMap<>();
  /** Pairs of a value's bits and its count, which is 0 in a free pair. At most half are taken. */
  private long[] pairs = new long[16];

  /** False, and nothing is counted, if the value is not yet known. */
  boolean countAgain(double value) {
    int at = find(Double.doubleToRawLongBits(value));
    if (pairs[at + 1] == 0) {
      return false;
    }
    pairs[at + 1]++;
    return true;
  }

  void countFirst(double value, String spelling) {
    spellings.put(value, spelling);
    if (4 * spellings.size() > pairs.length) {
      long[] old = pairs;
      pairs = new long[2 * old.length];
      for (int at = 0; at < old.length; at += 2) {
        if (old[at + 1] > 0) {
          put(old[at], old[at + 1]);
        }
      }
    }
    put(Double.doubleToRawLongBits(value), 1);
  }

  int size() {
    return spellings.size();
  }

  /** By value, each as it was first spelled. */
  List<ColumnProfile.Count> counts() {
    return spellings.entrySet().stream().map(each -> new ColumnProfile.Count(each.getValue(),
        (int) pairs[find(Double.doubleToRawLongBits(each.getKey())) + 1])).toList();
  }

  private void put(long bits, long count) {
    int at = find(bits);
    pairs[at] = bits;
    pairs[at + 1] = count;
  }

  /** The place of the value's pair, or else of the free pair that it would take. */
  private int find(long bits) {
    int mask = pairs.length - 2;
    // The product's top bits depend on all of the value's. Small whole numbers differ only in their first few.
    int at = (int) ((bits ^ bits >>> 32) * 0x9e3779b97f4a7c15L >>> Long.numberOfLeadingZeros(mask)) & mask;
    while (pairs[at] != bits && pairs[at + 1] != 0) {
      at = (at + 2) & mask;
    }
    return at;
  }
}
