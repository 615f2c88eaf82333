package dev.neurogrove.problems.split;

import dev.neurogrove.datasets.table.Column;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Recognises an input that is the target once more, and so will not be at hand when the target is wanted. */
public final class Copies {

  /** In fewer rows, such as a truth table's, an input may equal the target by chance or by design. */
  private static final int LEAST_ROWS = 20;
  /** A copy may have been corrected in a few rows. */
  private static final double LEAST_AGREEMENT = 0.99;
  /** The share of the variance that rounding to four or five digits leaves unexplained. */
  private static final double ROUNDING = 1e-7;

  private Copies() {}

  /** Whether nearly all cells are the target's own numbers. */
  public static boolean equal(Column input, Column target, int[] rows) {
    int[] known = known(input, rows);
    return known.length >= LEAST_ROWS && !input.categorical() && !target.categorical()
        && Arrays.stream(known).filter(row -> input.get(row) == target.get(row) && target.get(row) != 0)
            .count() >= LEAST_AGREEMENT
                * Math.max(LEAST_ROWS, Arrays.stream(known).filter(row -> input.get(row) != 0 || target.get(row) != 0)
                    .count());
  }

  /**
   * Whether it is the target in another unit, or its classes under other names. An exact line could also be the law
   * that is to be learned, so it counts only as a power of ten, such as cents for dollars, or under a kindred name.
   */
  public static boolean recoded(Column input, Column target, int[] rows, BooleanSupplier kindredNames) {
    int[] known = known(input, rows);
    if (known.length < LEAST_ROWS) {
      return false;
    }
    return target.categorical()
        ? oneToOne(input, target, known)
        : !input.categorical() && linear(input, target, known, kindredNames);
  }

  /** The rows that have the input. A column that is mostly missing copies nothing. */
  private static int[] known(Column input, int[] rows) {
    int[] known = Arrays.stream(rows).filter(row -> !Double.isNaN(input.get(row))).toArray();
    return known.length * 2 < rows.length ? new int[0] : known;
  }

  /** Mismatches are counted against the rows outside the commonest class, which any constant would miss. */
  private static boolean oneToOne(Column input, Column target, int[] rows) {
    Groups values = Groups.alikeIn(List.of(input), rows);
    Groups classes = Groups.alikeIn(List.of(target), rows);
    if (values.count() != classes.count() || classes.count() < 2 || classes.count() * 2 > rows.length) {
      return false;
    }
    Groups pairs = values.within(classes);
    int[] pairSizes = pairs.sizes();
    int[] firsts = pairs.firsts();
    int[] agreeing = new int[values.count()];
    for (int pair = 0; pair < pairSizes.length; pair++) {
      agreeing[values.of()[firsts[pair]]] = Math.max(agreeing[values.of()[firsts[pair]]], pairSizes[pair]);
    }
    int uncommon = rows.length - Arrays.stream(classes.sizes()).max().orElseThrow();
    return rows.length - Arrays.stream(agreeing).sum() <= (1 - LEAST_AGREEMENT) * uncommon;
  }

  private static boolean linear(Column input, Column target, int[] rows, BooleanSupplier anyLine) {
    double meanX = Arrays.stream(rows).mapToDouble(input::get).average().orElseThrow();
    double meanY = Arrays.stream(rows).mapToDouble(target::get).average().orElseThrow();
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (int row : rows) {
      double x = input.get(row) - meanX;
      double y = target.get(row) - meanY;
      xx += x * x;
      xy += x * y;
      yy += y * y;
    }
    double factor = Math.pow(10, Math.rint(Math.log10(xy / xx)));
    boolean decimal = Math.pow(xy / xx / factor - 1, 2) < ROUNDING
        && Math.pow(meanY - factor * meanX, 2) < ROUNDING * yy / rows.length;
    return xy / xx * (xy / yy) > 1 - ROUNDING && (decimal || anyLine.getAsBoolean());
  }
}
