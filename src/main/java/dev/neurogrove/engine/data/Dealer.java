package dev.neurogrove.engine.data;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Deals groups of rows out to parts or folds, like cards. */
public final class Dealer {

  private Dealer() {}

  public static double[] evenShares(int parts) {
    double[] shares = new double[parts];
    Arrays.fill(shares, 1);
    return shares;
  }

  /** Puts the groups of each stratum together, so that dealing spreads them evenly. Their order is otherwise kept. */
  public static int[] byStratum(int[] order, int[] stratumOfGroup) {
    long[] keys = new long[order.length];
    Arrays.setAll(keys, place -> ((long) stratumOfGroup[order[place]] << Integer.SIZE) | place);
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToInt(key -> order[(int) key]).toArray();
  }

  /**
   * Gives each group in turn to the part that is furthest short of its share of the rows. No part with a share stays
   * empty if there are groups enough.
   *
   * @param forFirstPart the places in the order whose groups go to the first part, as a class's first goes to training
   * @param partOf is set for each group in the order
   */
  public static void deal(int[] order, int[] groupSizes, double[] shares, IntPredicate forFirstPart, int[] partOf) {
    double whole = Arrays.stream(shares).sum();
    long[] filled = new long[shares.length];
    long empty = Arrays.stream(shares).filter(share -> share > 0).count();
    long rows = 0;
    for (int place = 0; place < order.length; place++) {
      rows += groupSizes[order[place]];
      boolean onlyToEmpty = order.length - place <= empty;
      int chosen = 0;
      double largestGap = Double.NEGATIVE_INFINITY;
      for (int part = 0; part < shares.length && (onlyToEmpty || !forFirstPart.test(place)); part++) {
        double gap = rows * shares[part] / whole - filled[part];
        if (shares[part] > 0 && gap > largestGap && !(onlyToEmpty && filled[part] > 0)) {
          chosen = part;
          largestGap = gap;
        }
      }
      empty -= filled[chosen] == 0 ? 1 : 0;
      filled[chosen] += groupSizes[order[place]];
      partOf[order[place]] = chosen;
    }
  }
}
