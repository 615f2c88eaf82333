package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Keeps a column's few least and greatest values, to find those that stand far apart and recur, as -200 or 999 do. */
final class Extremes {

  private static final int KEPT = 4;
  /** With fewer other values, there is no telling what is far from them. */
  private static final int TELLING_VALUES = 8;
  /** Any value is suspect that lies this many times the others' range away from them. */
  private static final double FAR = 5;
  /** The numbers that people and programs pick for "none". */
  private static final Pattern TYPICAL = Pattern.compile(
      "-9|-?9{2,}[78]?(\\.9+)?|-?(7{3,}|8{3,})|-[1-9]00+|-?3276[678]|6553[45]|-?214748364[78]|4294967295|.*E[2-9]\\d");

  private final End low = new End();
  /** Of the values with their signs turned. */
  private final End high = new End();

  /** The least different values, in order, and how often each came. */
  private static final class End {

    final double[] values = DoubleStream.generate(() -> Double.POSITIVE_INFINITY).limit(KEPT).toArray();
    final int[] counts = new int[KEPT];

    void add(double value, int times) {
      if (!(value <= values[KEPT - 1])) {
        return;
      }
      int at = 0;
      while (values[at] < value) {
        at++;
      }
      if (values[at] != value) {
        System.arraycopy(values, at, values, at + 1, KEPT - 1 - at);
        System.arraycopy(counts, at, counts, at + 1, KEPT - 1 - at);
        values[at] = value;
        counts[at] = 0;
      }
      counts[at] += times;
    }
  }

  /** The least value is often most of a block, as 0 is in an image, so it is counted without a branch. */
  @SuppressWarnings("ShortCircuitBoolean")
  void add(double[] block) {
    double least = low.values[0];
    int same = 0;
    for (double value : block) {
      same += value == least ? 1 : 0;
      if (value != least & (value <= low.values[KEPT - 1] | -value <= high.values[KEPT - 1])) {
        add(value, 1);
      }
    }
    if (same > 0) {
      add(least, same);
    }
  }

  void add(double value, int times) {
    low.add(value, times);
    high.add(-value, times);
  }

  /** The most values at the two ends that all stand apart from the rest. One marker would else hide another. */
  List<ColumnProfile.Count> apart(int distinct) {
    List<ColumnProfile.Count> most = List.of();
    for (int lows = 0; lows < KEPT; lows++) {
      for (int highs = 0; highs < KEPT && distinct - lows - highs >= 2; highs++) {
        Others others = new Others(low.values[lows], -high.values[highs], distinct - lows - highs);
        List<ColumnProfile.Count> found = new ArrayList<>();
        for (int i = 0; i < lows + highs; i++) {
          double value = i < lows ? low.values[i] : 0.0 - high.values[i - lows];
          int rows = i < lows ? low.counts[i] : high.counts[i - lows];
          if (others.leaveOut(value, rows)) {
            found.add(new ColumnProfile.Count(spell(value), rows));
          }
        }
        most = found.size() == lows + highs && found.size() > most.size() ? found : most;
      }
    }
    return most;
  }

  private static String spell(double value) {
    return Math.abs(value) < 1e15 ? Texts.plain(value) : Double.toString(value);
  }

  private record Others(double min, double max, int distinct) {

    boolean leaveOut(double value, int rows) {
      double gap = value < min ? min - value : value - max;
      double range = max - min;
      boolean whole = value == Math.rint(value);
      boolean onlyNegative = value < 0 && min >= 0;
      boolean telling = distinct >= TELLING_VALUES;
      if (TYPICAL.matcher(spell(value)).matches() && (whole || telling)) {
        return rows >= 2 && (gap > range || onlyNegative);
      }
      // -1 among ages from 18 to 90, but not among changes from 0 to 40.
      boolean belowAGap = onlyNegative && whole && gap > range / 10 && gap > 10 * range / distinct;
      return rows >= 3 && telling && (gap > FAR * range || belowAGap);
    }
  }
}
