package dev.neurogrove.problems.split;

import dev.neurogrove.datasets.table.OwnProblem;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Cuts examples that are in order into stretches.
 *
 * @param folds the stretches of each fold; just one entry where there are no folds
 */
public record OrderedSplitter(List<Stretches> folds) implements Splitter {

  public record Stretches(int[] starts, int[] ends) {

    /** One part after the other, from the first example. */
    public static Stretches of(int[] sizes) {
      int untilTest = sizes[0] + sizes[1];
      return new Stretches(new int[]{0, sizes[0], untilTest}, new int[]{sizes[0], untilTest, untilTest + sizes[2]});
    }

    /**
     * Moves each cut to the nearest example that may begin a part. A cut stays where it is if that would empty a part.
     *
     * @param begins true of the number of examples too
     */
    public Stretches cutAt(IntPredicate begins, int examples) {
      int[] cuts = ends.clone();
      for (int part = PARTS - 1; part >= 0; part--) {
        boolean last = part == PARTS - 1;
        if (!last && ends[part] == ends[part + 1]) {
          cuts[part] = cuts[part + 1];
          continue;
        }
        int earlierParts = part;
        int lowest = IntStream.range(1, examples + 1).filter(begins)
            .skip(IntStream.range(0, earlierParts).filter(other -> ends[other] < ends[other + 1]).count())
            .findFirst().orElse(examples);
        int highest = last ? examples : cuts[part + 1] - 1;
        cuts[part] = nearest(ends[part], lowest, highest, begins);
      }
      return of(new int[]{cuts[0], cuts[1] - cuts[0], cuts[2] - cuts[1]});
    }

    private static int nearest(int wanted, int lowest, int highest, IntPredicate begins) {
      int best = Math.min(wanted, highest);
      int distance = Integer.MAX_VALUE;
      for (int cut = lowest; cut <= highest; cut++) {
        if (Math.abs(cut - wanted) < distance && begins.test(cut)) {
          best = cut;
          distance = Math.abs(cut - wanted);
        }
      }
      return best;
    }
  }

  /** A data set's own split counts rows, some of which may lack a target. */
  public static OrderedSplitter fixed(OwnProblem.Parts parts, int tableRows, int[] rows) {
    if (parts.train() + parts.validation() + parts.test() > tableRows) {
      return new OrderedSplitter(
          List.of(new Stretches(new int[PARTS], new int[]{rows.length, rows.length, rows.length})));
    }
    int train = (int) Arrays.stream(rows).filter(row -> row < parts.train()).count();
    int test = (int) Arrays.stream(rows).filter(row -> row >= tableRows - parts.test()).count();
    return new OrderedSplitter(List.of(Stretches.of(new int[]{train, rows.length - train - test, test})));
  }

  /** The last fold learns the most. */
  @Override
  public int size(int part) {
    return folds.getLast().ends()[part] - folds.getLast().starts()[part];
  }

  @Override
  public int[][] draw(long seed) {
    Stretches fold = folds.get(Math.floorMod(seed, folds.size()));
    return IntStream.range(0, PARTS).mapToObj(part -> IntStream.range(fold.starts()[part], fold.ends()[part]).toArray())
        .toArray(int[][]::new);
  }
}
