package dev.neurogrove.problems.split;

import dev.neurogrove.datasets.table.Column;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Tells rows that were copied, as by a join or by oversampling, from rows that are alike by nature. */
public final class Repeats {

  /** Fewer repeats hardly move a score. */
  private static final int LEAST_REPEATS = 3;
  private static final double LEAST_SHARE = 0.01;
  private static final int FEW_VALUES = 12;
  /** How many times likelier a repeat must be than among independent columns. */
  private static final double EXCESS = 20;
  /** Columns of few values depend on each other so much that only a far greater excess tells. */
  private static final double EXCESS_AMONG_CATEGORIES = 1000;

  /** A row is commonplace if it is this share of all, and so many times as frequent as the next. */
  private static final double COMMON_SHARE = 0.02;
  private static final int COMMON_EXCESS = 5;

  private Repeats() {}

  /**
   * Rows that agree in all of the columns. One that is commonplace, as a row of all zeros can be, is no copy: new cases
   * will have it too, and it would swamp whichever part got it.
   */
  public static Groups alike(List<Column> columns, int[] rows) {
    Groups alike = Groups.alikeIn(columns, rows);
    int[] sizes = alike.sizes();
    int[] sorted = Arrays.stream(sizes).sorted().toArray();
    int most = sorted[sorted.length - 1];
    if (sorted.length < 2 || most <= Math.max(COMMON_SHARE * rows.length, COMMON_EXCESS * sorted[sorted.length - 2])) {
      return alike;
    }
    return Groups.ofKeys(
        IntStream.range(0, rows.length).mapToLong(i -> sizes[alike.of()[i]] == most ? ~i : alike.of()[i]).toArray());
  }

  /**
   * Whether hardly any row repeats a moment of a series with other cells. The end of summer time repeats an hour a
   * year; anything like a hundredth of the rows has another cause.
   */
  public static boolean areFew(Groups moments, Iterable<Column> cells) {
    int rows = moments.of().length;
    return moments.repeats() == 0 || moments.within(Groups.alikeIn(cells, IntStream.range(0, rows).toArray())).count()
        - moments.count() <= LEAST_SHARE * rows;
  }

  /** Judges the groups of rows that are alike in every input and target. */
  public static boolean beyondChance(Groups alike, List<Column> inputs, int[] rows) {
    if (alike.repeats() < Math.max(LEAST_REPEATS, LEAST_SHARE * rows.length)) {
      return false;
    }
    // The chance is taken from the different rows, since copies would raise it.
    int[] different = Arrays.stream(alike.firsts()).map(example -> rows[example]).toArray();
    double chance = 1;
    boolean categories = true;
    for (Column input : inputs) {
      Groups values = Groups.alikeIn(List.of(input), different);
      chance *= values.chanceTogether();
      categories &= values.count() <= FEW_VALUES;
    }
    double observed = (alike.chanceTogether() * rows.length - 1) / (rows.length - 1);
    return observed > chance * (categories ? EXCESS_AMONG_CATEGORIES : EXCESS);
  }
}
