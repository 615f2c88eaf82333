package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.evolution.RunFailure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fits the coding of a column. It is given the training rows, and looks at no other. */
public final class Fitting {

  private static final int PROBES = 32;
  private static final double WILD = 1e9;

  private Fitting() {}

  /** With a lag, the column is by time slot and the rows are the slots of lag 1. */
  public static Input input(String name, @Nullable Integer lag, Column column, int[] rows, Encoding.Scaling scaling) {
    int back = lag == null ? 0 : lag - 1;
    if (column.categorical()) {
      List<String> seen = seenCategories(column, rows, back);
      return seen.size() == 2 ? new Input.Binary(name, lag, seen) : new Input.OneHot(name, lag, seen);
    }
    Spread spread = Spread.of(column, rows, back, wildBeyond(column, rows, back));
    boolean range = scaling == Encoding.Scaling.RANGE;
    double width = range ? (spread.max - spread.min) / 2 : spread.deviation;
    return new Input.Numeric(name, lag, spread.mean, range ? (spread.min + spread.max) / 2 : spread.mean,
        Double.isFinite(1 / width) ? 1 / width : 0, spread.min, spread.max);
  }

  /** The labels are those of the whole column, since a class that no training row has must still be scored. */
  public static Target target(String name, Column column, int[] rows, Encoding encoding) {
    if (column.categorical()) {
      return new Target.Classes(name, column.labels(), outputs(column.labels().size(), encoding));
    }
    Spread spread = Spread.of(column, rows, 0, Double.MAX_VALUE);
    if (!(spread.deviation > 0)) {
      throw new RunFailure("The target " + Texts.quote(name) + " does not vary in this run's "
          + Texts.count(rows.length, "training row") + ", so there is nothing to learn. Give training a larger share.");
    }
    return new Target.Numeric(name, spread.mean, spread.deviation);
  }

  public static int outputs(int classes, Encoding encoding) {
    return classes == 2 && encoding.singleOutputForTwoClasses() ? 1 : classes;
  }

  /** The size past which a value, such as 1e30 for "missing", would leave the others no digits in a float. */
  public static double wildBeyond(Column column, int[] rows, int back) {
    int probes = Math.min(PROBES, rows.length);
    double[] sizes = new double[probes];
    Arrays.setAll(sizes, i -> Math.abs(column.get(rows[(int) ((long) i * rows.length / probes)] - back)));
    Arrays.sort(sizes);
    int different = 0;
    for (double size : sizes) {
      if (size > (different == 0 ? 0 : sizes[different - 1])) {
        sizes[different++] = size;
      }
    }
    return different == 0 ? Double.MAX_VALUE : WILD * Math.max(1, sizes[(different - 1) / 2]);
  }

  private static List<String> seenCategories(Column column, int[] rows, int back) {
    boolean[] seen = new boolean[column.labels().size()];
    for (int row : rows) {
      double code = column.get(row - back);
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

    static Spread of(Column column, int[] rows, int back, double bound) {
      double min = Double.POSITIVE_INFINITY;
      double max = Double.NEGATIVE_INFINITY;
      double sum = 0;
      int count = 0;
      for (int row : rows) {
        double value = column.get(row - back);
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
      for (int row : rows) {
        double value = column.get(row - back);
        squares += Math.abs(value) <= bound ? (value - mean) * (value - mean) : 0;
      }
      return new Spread(min, max, mean, Math.sqrt(squares / count));
    }
  }
}
