package dev.neurogrove.engine.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cross-validation of a run. Each fold holds out a fifth of the rows: with every class in proportion, or in one
 * stretch where the rows have an order, and always in whole groups. A large table needs fewer folds, and smaller
 * ones, for an estimate just as good.
 *
 * @param learned per fold, the rows that it trains on
 * @param heldOut per fold, the other rows
 * @param allHeldOut the held-out rows of all folds, one fold after the other
 */
public record Folds(List<Patterns> learned, List<Patterns> heldOut, Patterns allHeldOut) {

  private static final int PARTS = 5;
  private static final int ENOUGH_HELD_OUT = 2000;
  /** Of groups, and of rows outside the commonest class: however many rows there are, only these tell models apart. */
  private static final int ENOUGH_CASES = 100;
  /** Fewer rows than this, such as those of a truth table, say nothing about each other: none are held out. */
  private static final int MIN_ROWS = 20;

  public static boolean holdOut(int rows) {
    return rows >= MIN_ROWS;
  }

  public static int count(int rows) {
    return holdOut(rows) ? Math.clamp(Math.round((double) ENOUGH_HELD_OUT * PARTS / rows), 1, PARTS) : 1;
  }

  /**
   * Where the rows have an order, {@code places} gives each row's place in it. Where they belong together,
   * {@code groups} gives each row's group, counted from 0.
   */
  public static Folds of(Patterns rows, int @Nullable [] places, int @Nullable [] groups, Head head) {
    if (!holdOut(rows.rows())) {
      return new Folds(List.of(rows), List.of(rows), rows);
    }
    int parts = Math.max(PARTS, Math.min(rows.rows() / ENOUGH_HELD_OUT, cases(rows, groups, head) / ENOUGH_CASES));
    // A single group cannot be held out from itself.
    int[] partOf = groups != null && Arrays.stream(groups).anyMatch(group -> group != groups[0])
        ? dealGroups(rows, groups, head, parts)
        : places == null ? deal(rows, head, parts) : cut(places, parts);
    int filled = Arrays.stream(partOf).max().orElseThrow() + 1;
    List<Patterns> learned = new ArrayList<>();
    List<Patterns> heldOut = new ArrayList<>();
    for (int fold = 0; fold < Math.min(filled, count(rows.rows())); fold++) {
      int part = fold;
      learned.add(rows.select(IntStream.range(0, rows.rows()).filter(row -> partOf[row] != part).toArray()));
      heldOut.add(rows.select(IntStream.range(0, rows.rows()).filter(row -> partOf[row] == part).toArray()));
    }
    return new Folds(learned, heldOut, heldOut.stream().reduce(Patterns::followedBy).orElseThrow());
  }

  private static int cases(Patterns rows, int @Nullable [] groups, Head head) {
    int[] sizes = new int[head.outputs() + 1];
    IntStream.range(0, rows.rows()).forEach(row -> sizes[classOf(rows, head, row)]++);
    int rare = head instanceof Head.Classes ? rows.rows() - Arrays.stream(sizes).max().orElseThrow() : rows.rows();
    return groups == null ? rare : Math.min(rare, (int) Arrays.stream(groups).distinct().count());
  }

  /** Deals the rows out to the parts like cards, one class after the other. */
  private static int[] deal(Patterns rows, Head head, int parts) {
    int[] classOf = new int[rows.rows()];
    int[] next = new int[head.outputs() + 2];
    for (int row = 0; row < classOf.length; row++) {
      classOf[row] = classOf(rows, head, row);
      next[classOf[row] + 1]++;
    }
    for (int label = 1; label < next.length; label++) {
      next[label] += next[label - 1];
    }
    return Arrays.stream(classOf).map(label -> next[label]++ % parts).toArray();
  }

  private static int classOf(Patterns rows, Head head, int row) {
    return head instanceof Head.Classes classes ? classes.winner(rows.targets(), row, false) : 0;
  }

  /** A group counts for the class of its first row. With fewer groups than parts, the last parts stay empty. */
  private static int[] dealGroups(Patterns rows, int[] groups, Head head, int parts) {
    int[] sizes = new int[Arrays.stream(groups).max().orElseThrow() + 1];
    int[] classOfGroup = new int[sizes.length];
    for (int row = groups.length - 1; row >= 0; row--) {
      sizes[groups[row]]++;
      classOfGroup[groups[row]] = classOf(rows, head, row);
    }
    int[] partOf = new int[sizes.length];
    Dealer.deal(Dealer.byStratum(Arrays.stream(groups).distinct().toArray(), classOfGroup), sizes,
        Dealer.evenShares(parts), _ -> false, partOf);
    return Arrays.stream(groups).map(group -> partOf[group]).toArray();
  }

  /**
   * A row whose neighbours in time were learned is hardly unseen, so the parts are stretches. Where there are few
   * folds, each takes several, so that they are not all tested on one season.
   */
  private static int[] cut(int[] places, int parts) {
    long stretches = (long) parts * Math.ceilDiv(PARTS, count(places.length));
    return Arrays.stream(places).map(place -> (int) (place * stretches / places.length) % parts).toArray();
  }

  public int count() {
    return learned.size();
  }

  /** Joins the outputs that each fold gives for its held-out rows. */
  public float[][] gather(IntFunction<float[][]> outputsOfFold) {
    float[][] outputs = new float[allHeldOut.targets().length][allHeldOut.rows()];
    for (int fold = 0, first = 0; fold < count(); first += heldOut.get(fold++).rows()) {
      Outputs.copy(outputsOfFold.apply(fold), outputs, first);
    }
    return outputs;
  }
}
