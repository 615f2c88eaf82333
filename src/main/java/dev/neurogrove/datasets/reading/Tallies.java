package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.ColumnProfile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column's different values, and their counts while they are few. It is asked for every cell, and with hundreds of
 * columns a map of boxed numbers would miss the processor's cache several times for each.
 */
final class Tallies {

  private static final int SMALL = 1024;

  private record Seen(double value, String spelling) {}

  private final List<Seen> seen = new ArrayList<>();
  /** A bit for each small whole number, such as a pixel, that has come after counting has ceased. */
  private final long[] small = new long[SMALL / Long.SIZE];
  /** An open-addressed table of pairs: a value's bits, and its count, which is 0 in a free pair. At most half full. */
  private long[] pairs = new long[16];
  private boolean counting = true;

  /** False, and nothing is counted, if the value is not yet known. */
  boolean countAgain(double value) {
    int whole = (int) value & (SMALL - 1);
    if (!counting && whole == value) {
      if ((small[whole / Long.SIZE] >>> whole & 1) != 0) {
        return true;
      }
      small[whole / Long.SIZE] |= 1L << whole;
    }
    int at = find(Double.doubleToRawLongBits(value));
    if (pairs[at + 1] == 0) {
      return false;
    }
    pairs[at + 1]++;
    return true;
  }

  void countFirst(double value, String spelling) {
    seen.add(new Seen(value, spelling));
    counting = seen.size() <= ColumnBuilder.MOST_COUNTS;
    if (4 * seen.size() > pairs.length) {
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
    return seen.size();
  }

  /** By value, each as it was first spelled. */
  List<String> labels() {
    return byValue().stream().map(Seen::spelling).toList();
  }

  /** By value; null if there are too many to be shown. */
  @Nullable
  List<ColumnProfile.Count> counts() {
    return counting
        ? byValue().stream().map(each -> new ColumnProfile.Count(each.spelling(),
            (int) pairs[find(Double.doubleToRawLongBits(each.value())) + 1])).toList()
        : null;
  }

  private List<Seen> byValue() {
    return seen.stream().sorted(Comparator.comparingDouble(Seen::value)).toList();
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
    int at = (int) (((bits ^ (bits >>> 32)) * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(mask)) & mask;
    while (pairs[at] != bits && pairs[at + 1] != 0) {
      at = (at + 2) & mask;
    }
    return at;
  }
}
