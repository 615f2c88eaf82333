package dev.neurogrove.problems.split;

import dev.neurogrove.engine.data.Dealer;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Deals whole groups to the parts, or first to folds, of which one is the test. */
public final class DealingSplitter implements Splitter {

  private final Groups groups;
  private final int[] groupSizes;
  private final int[] stratumOfGroup;
  private final double[] shares;
  private final int folds;
  private final int[] sizes;

  /** @param folds 0 for none */
  public DealingSplitter(Groups groups, Groups strata, double[] shares, int folds) {
    this.groups = groups;
    this.shares = shares;
    this.folds = folds;
    groupSizes = groups.sizes();
    // A group that holds several classes counts for its rarest, which is the one that a part could lack.
    int[] strataSizes = strata.sizes();
    stratumOfGroup = Arrays.stream(groups.firsts()).map(example -> strata.of()[example]).toArray();
    for (int example = 0; example < groups.of().length; example++) {
      if (strataSizes[strata.of()[example]] < strataSizes[stratumOfGroup[groups.of()[example]]]) {
        stratumOfGroup[groups.of()[example]] = strata.of()[example];
      }
    }
    sizes = Arrays.stream(draw(0)).mapToInt(part -> part.length).toArray();
  }

  @Override
  public int size(int part) {
    return sizes[part];
  }

  @Override
  public int[][] draw(long seed) {
    int fold = folds == 0 ? 0 : Math.floorMod(seed, folds);
    int[] order = Dealer.byStratum(RandomStream.of(seed - fold).permutation(groups.count()), stratumOfGroup);
    int[] partOf = new int[groups.count()];
    double[] dealtShares = shares;
    if (folds > 0) {
      int[] foldOf = new int[groups.count()];
      Dealer.deal(order, groupSizes, Dealer.evenShares(folds), _ -> false, foldOf);
      Arrays.fill(partOf, PARTS - 1);
      order = Arrays.stream(order).filter(group -> foldOf[group] != fold).toArray();
      dealtShares = new double[]{shares[0], shares[1]};
    }
    int[] dealt = order;
    Dealer.deal(dealt, groupSizes, dealtShares,
        place -> place == 0 || stratumOfGroup[dealt[place]] != stratumOfGroup[dealt[place - 1]], partOf);
    return IntStream.range(0, PARTS).mapToObj(part -> IntStream.range(0, groups.of().length)
        .filter(example -> partOf[groups.of()[example]] == part).toArray()).toArray(int[][]::new);
  }
}
