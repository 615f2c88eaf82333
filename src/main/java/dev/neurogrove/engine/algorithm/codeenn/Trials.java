package dev.neurogrove.engine.algorithm.codeenn;

import dev.neurogrove.engine.algorithm.common.CostTally;
import dev.neurogrove.engine.algorithm.diversity.Batch;
import dev.neurogrove.engine.algorithm.diversity.Brood;
import dev.neurogrove.engine.algorithm.diversity.Champion;
import dev.neurogrove.engine.algorithm.diversity.Genome;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One generation's cooperative evaluation. A trial shuffles the sub-populations and zips them into whole networks,
 * so every sub-solution takes part once in each.
 */
final class Trials {

  private final Genome genome;
  /** By layer, then by sub-solution. */
  private final float[][][] solutions;
  /** By trial, then by layer: which sub-solution each network has. */
  private final int[][][] orders;
  private final double[][] valueSums;
  private final double[][] tieBreakSums;
  private final int size;
  private final CostTally tally = new CostTally();
  private final float[][] best;
  private Cost bestCost = Cost.WORST;

  Trials(List<Brood> broods, Genome genome, int trials, IntFunction<RandomStream> randomOfTrial) {
    this.genome = genome;
    solutions = broods.stream().map(Brood::solutions).toArray(float[][][]::new);
    size = solutions[0].length;
    orders = new int[trials][solutions.length][];
    for (int trial = 0; trial < trials; trial++) {
      RandomStream random = randomOfTrial.apply(trial);
      for (int layer = 0; layer < solutions.length; layer++) {
        orders[trial][layer] = random.permutation(size);
      }
    }
    valueSums = new double[solutions.length][size];
    tieBreakSums = new double[solutions.length][size];
    best = broods.stream().map(brood -> brood.solutions()[0]).toArray(float[][]::new);
  }

  /** Those of all trials, one trial after another. */
  Batch networks() {
    Batch batch = new Batch(genome, orders.length * size);
    for (int[][] order : orders) {
      for (int network = 0; network < size; network++) {
        for (int layer = 0; layer < order.length; layer++) {
          batch.add(solutions[layer][order[layer][network]]);
        }
      }
    }
    return batch;
  }

  /** Takes the costs of {@link #networks}. */
  void tell(Cost[] costs) {
    for (int index = 0; index < costs.length; index++) {
      int[][] order = orders[index / size];
      int network = index % size;
      Cost cost = costs[index];
      tally.add(cost.value());
      for (int layer = 0; layer < order.length; layer++) {
        valueSums[layer][order[layer][network]] += cost.value();
        tieBreakSums[layer][order[layer][network]] += cost.tieBreak();
      }
      if (cost.compareTo(bestCost) < 0) {
        bestCost = cost;
        for (int layer = 0; layer < order.length; layer++) {
          best[layer] = solutions[layer][order[layer][network]];
        }
      }
    }
  }

  /** For each sub-solution of a layer, the mean cost of the networks that it was part of. */
  Cost[] meanCosts(int layer) {
    Cost[] costs = new Cost[size];
    for (int solution = 0; solution < size; solution++) {
      // Sums of the same error rates in another order differ in a double's last bit, which must not break their tie.
      costs[solution] = new Cost((float) (valueSums[layer][solution] / orders.length),
          tieBreakSums[layer][solution] / orders.length);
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
