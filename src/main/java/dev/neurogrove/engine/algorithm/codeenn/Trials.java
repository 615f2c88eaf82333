package dev.neurogrove.engine.algorithm.codeenn;

import dev.neurogrove.engine.algorithm.common.CostTally;
import dev.neurogrove.engine.algorithm.diversity.Batch;
import dev.neurogrove.engine.algorithm.diversity.Brood;
import dev.neurogrove.engine.algorithm.diversity.Champion;
import dev.neurogrove.engine.algorithm.diversity.Genome;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.table.Scorer;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One generation's cooperative evaluation. A trial shuffles the sub-populations and zips them into whole networks,
 * so every sub-solution takes part once in each.
 */
final class Trials {

  private final Genome genome;
  private final Scorer scorer;
  /** By layer, then by sub-solution. */
  private final float[][][] solutions;
  private final double[][] errorSums;
  private final double[][] squaredErrorSums;
  private final int size;
  private final CostTally tally = new CostTally();

  private int trials;
  private final float[][] best;
  private Cost bestCost = Cost.WORST;

  Trials(List<Brood> broods, Genome genome, Scorer scorer) {
    this.genome = genome;
    this.scorer = scorer;
    solutions = broods.stream().map(Brood::solutions).toArray(float[][][]::new);
    size = solutions[0].length;
    errorSums = new double[solutions.length][size];
    squaredErrorSums = new double[solutions.length][size];
    best = broods.stream().map(brood -> brood.solutions()[0]).toArray(float[][]::new);
  }

  void run(RandomStream random) {
    int[][] order = new int[solutions.length][];
    for (int layer = 0; layer < order.length; layer++) {
      order[layer] = random.permutation(size);
    }
    Batch batch = new Batch(genome, size);
    for (int network = 0; network < size; network++) {
      for (int layer = 0; layer < order.length; layer++) {
        batch.add(solutions[layer][order[layer][network]]);
      }
    }
    Cost[] costs = scorer.costs(batch);
    for (int network = 0; network < size; network++) {
      Cost cost = costs[network];
      tally.add(cost.error());
      for (int layer = 0; layer < order.length; layer++) {
        errorSums[layer][order[layer][network]] += cost.error();
        squaredErrorSums[layer][order[layer][network]] += cost.squaredError();
      }
      if (cost.compareTo(bestCost) < 0) {
        bestCost = cost;
        for (int layer = 0; layer < order.length; layer++) {
          best[layer] = solutions[layer][order[layer][network]];
        }
      }
    }
    trials++;
  }

  /** For each sub-solution of a layer, the mean cost of the networks that it was part of. */
  Cost[] meanCosts(int layer) {
    Cost[] costs = new Cost[size];
    for (int solution = 0; solution < size; solution++) {
      // Sums of the same error rates in another order differ in a double's last bit, which must not break their tie.
      costs[solution] = new Cost((float) (errorSums[layer][solution] / trials),
          squaredErrorSums[layer][solution] / trials);
    }
    return costs;
  }

  CostTally tally() {
    return tally;
  }

  Champion challenge(@Nullable Champion holder) {
    return Champion.after(holder, best, bestCost, genome);
  }
}
