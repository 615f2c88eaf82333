package dev.neurogrove.problems.split;

import dev.neurogrove.datasets.table.Column;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Whether a target differs from one stretch of time to the next. A random split then lets a model peek at it. */
public final class Drift {

  /** Long stretches show a trend, and short ones a season or a random walk. */
  private static final int FEW_STRETCHES = 6;
  private static final int ROWS_PER_SHORT_STRETCH = 25;
  private static final int LEAST_ROWS = 30;
  private static final double LEAST_SHARE = 0.02;
  private static final double CHANCE = 1e-4;

  private Drift() {}

  /**
   * The share of the target's variance that lies between stretches of time; 0 if it is slight or could be chance.
   *
   * @param rows in order of their times
   */
  public static double share(Column target, int[] rows, double[] times) {
    if (rows.length < LEAST_ROWS) {
      return 0;
    }
    return IntStream.of(FEW_STRETCHES, Math.max(FEW_STRETCHES, rows.length / ROWS_PER_SHORT_STRETCH)).distinct()
        .mapToObj(count -> Anova.of(target, rows, stretches(rows, times, count)))
        .filter(anova -> anova.p() < CHANCE && anova.share() >= LEAST_SHARE).mapToDouble(Anova::share).max().orElse(0);
  }

  /** Rows of one time share a stretch, or the file's order among them would pass for drift. */
  private static Groups stretches(int[] rows, double[] times, int count) {
    long[] stretchOf = new long[rows.length];
    Arrays.setAll(stretchOf,
        i -> i > 0 && times[rows[i]] == times[rows[i - 1]] ? stretchOf[i - 1] : (long) i * count / rows.length);
    return Groups.ofKeys(stretchOf);
  }
}
