package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.evolution.RunFailure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Fits the coding of a column. It is given the training rows, and looks at no other. */
public final class Fitting {

  private static final int PROBES = 32;
  private static final double WILD = 1e9;
  private static final double ROUNDING = 1e-11;

  private Fitting() {}

  public static Input input(String name, @Nullable Integer lag, Lagged cells, @Nullable Anchor anchor,
      Encoding.Scaling scaling) {
    ColumnView own = cells.at(lag == null ? 1 : lag);
    if (own.column().categorical()) {
      List<String> seen = seenCategories(own);
      return seen.size() == 2 ? new Input.Binary(name, lag, seen) : new Input.OneHot(name, lag, seen);
    }
    ColumnView values = Anchor.relative(anchor, own, cells);
    Spread spread = Spread.of(values, wildBeyond(values));
    boolean range = scaling == Encoding.Scaling.RANGE;
    double width = range ? (spread.max - spread.min) / 2 : spread.deviation;
    boolean varies = Double.isFinite(1 / width) && (anchor == null || width > roundingOf(anchor, cells));
    return new Input.Numeric(name, lag, spread.mean, range ? (spread.min + spread.max) / 2 : spread.mean,
        varies ? 1 / width : 0, spread.min, spread.max, anchor);
  }

  /** The labels are those of the whole column, since a class that no training row has must still be scored. */
  public static Target target(String name, ColumnView values, Encoding encoding) {
    List<String> labels = values.column().labels();
    return values.column().categorical()
        ? new Target.Classes(name, labels, outputs(labels.size(), encoding))
        : target(name, null, values, null, _ -> values);
  }

  public static Target.Numeric target(String name, @Nullable Integer horizon, ColumnView values,
      @Nullable Anchor anchor, Lagged past) {
    if (!(Spread.of(values, Double.MAX_VALUE).deviation > 0)) {
      throw new RunFailure("The target " + Texts.quote(name) + " does not vary in this run's "
          + Texts.count(values.size(), "training row")
          + ", so there is nothing to learn. Give training a larger share.");
    }
    Spread spread = Spread.of(Anchor.relative(anchor, values, past), Double.MAX_VALUE);
    // A series that rises by the same amount at every step has a relative value that never varies.
    return new Target.Numeric(name, spread.mean,
        anchor == null ? spread.deviation : Math.max(spread.deviation, roundingOf(anchor, past)), horizon, anchor,
        null, null);
  }

  /** A spread of relative values that rounding alone cannot reach. */
  private static double roundingOf(Anchor anchor, Lagged cells) {
    double bound = wildBeyond(cells.at(anchor.lags().getFirst()));
    return anchor.scaleLags().isEmpty()
        ? ROUNDING * DoubleStream.of(anchor.bases(cells)).map(Math::abs).filter(size -> size < bound).max().orElse(1)
        : ROUNDING;
  }

  public static int outputs(int classes, Encoding encoding) {
    return classes == 2 && encoding.singleOutputForTwoClasses() ? 1 : classes;
  }

  /** The size past which a value, such as 1e30 for "missing", would leave the others no digits in a float. */
  public static double wildBeyond(ColumnView values) {
    int probes = Math.min(PROBES, values.size());
    double[] sizes = new double[probes];
    Arrays.setAll(sizes, i -> Math.abs(values.get((int) ((long) i * values.size() / probes))));
    Arrays.sort(sizes);
    int different = 0;
    for (double size : sizes) {
      if (size > (different == 0 ? 0 : sizes[different - 1])) {
        sizes[different++] = size;
      }
    }
    return different == 0 ? Double.MAX_VALUE : WILD * Math.max(1, sizes[(different - 1) / 2]);
  }

  static List<String> seenCategories(ColumnView codes) {
    Column column = codes.column();
    boolean[] seen = new boolean[column.labels().size()];
    for (int i = 0; i < codes.size(); i++) {
      double code = codes.get(i);
      if (!Double.isNaN(code)) {
        seen[(int) code] = true;
      }
    }
    List<String> categories = new ArrayList<>();
    for (int code = 0; code < seen.length; code++) {
      if (seen[code]) {
        categories.add(column.labels().get(code));
      }
    }
    return categories;
  }

  /** Of the values that are neither missing nor beyond a bound. */
  private record Spread(double min, double max, double mean, double deviation) {

    static Spread of(ColumnView values, double bound) {
      double min = Double.POSITIVE_INFINITY;
      double max = Double.NEGATIVE_INFINITY;
      double sum = 0;
      int count = 0;
      for (int i = 0; i < values.size(); i++) {
        double value = values.get(i);
        if (Math.abs(value) <= bound) {
          min = value < min ? value : min;
          max = value > max ? value : max;
          sum += value;
          count++;
        }
      }
      if (!(min < max)) {
        // Rounding in the mean must not give a constant a tiny deviation.
        double constant = count == 0 ? 0 : min;
        return new Spread(constant, constant, constant, 0);
      }
      double mean = sum / count;
      double squares = 0;
      for (int i = 0; i < values.size(); i++) {
        double value = values.get(i);
        squares += Math.abs(value) <= bound ? (value - mean) * (value - mean) : 0;
      }
      return new Spread(min, max, mean, Math.sqrt(squares / count));
    }
  }
}
