package dev.neurogrove.engine.algorithm.codeenn;

import dev.neurogrove.engine.algorithm.common.CostTally;
import dev.neurogrove.engine.algorithm.diversity.Batch;
import dev.neurogrove.engine.algorithm.diversity.Brood;
import dev.neurogrove.engine.algorithm.diversity.Champion;
import dev.neurogrove.engine.algorithm.diversity.Genome;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One generation's cooperative evaluation. A trial shuffles the sub-populations and zips them into whole networks,
 * so every sub-solution takes part once in each.
 */
final class Trials {

  /** Trials share a round up to about so many networks, which spares a client round trips and bounds the memory. */
  private static final int NETWORKS_PER_ROUND = 4096;

  private final Genome genome;
  /** By layer, then by sub-solution. */
  private final float[][][] solutions;
  /** No finite cost counts as more than this in a mean. */
  private final double ceiling;
  private final int trials;
  private final IntFunction<RandomStream> randomOfTrial;
  private final double[][] valueSums;
  private final double[][] tieBreakSums;
  private final int size;
  private final CostTally tally = new CostTally();
  private final float[][] best;
  private int begun;
  private Cost bestCost = Cost.WORST;

  Trials(List<Brood> broods, Genome genome, double ceiling, int trials, IntFunction<RandomStream> randomOfTrial) {
    this.genome = genome;
    solutions = broods.stream().map(Brood::solutions).toArray(float[][][]::new);
    size = solutions[0].length;
    this.ceiling = ceiling;
    this.trials = trials;
    this.randomOfTrial = randomOfTrial;
    valueSums = new double[solutions.length][size];
    tieBreakSums = new double[solutions.length][size];
    best = broods.stream().map(brood -> brood.solutions()[0]).toArray(float[][]::new);
  }

  /** Asks for the costs of the trials that are left, and then goes on. */
  <S> Proposal<S> ask(Supplier<Proposal<S>> then) {
    // By trial, then by layer: which sub-solution each network has.
    int[][][] orders = new int[Math.clamp(NETWORKS_PER_ROUND / size, 1, trials - begun)][solutions.length][];
    Batch batch = new Batch(genome, orders.length * size);
    for (int[][] order : orders) {
      RandomStream random = randomOfTrial.apply(begun++);
      Arrays.setAll(order, _ -> random.permutation(size));
      for (int network = 0; network < size; network++) {
        for (int layer = 0; layer < order.length; layer++) {
          batch.add(solutions[layer][order[layer][network]]);
        }
      }
    }
    return Proposal.ask(batch, costs -> {
      add(orders, costs);
      return begun < trials ? ask(then) : then.get();
    });
  }

  private void add(int[][][] orders, Cost[] costs) {
    for (int index = 0; index < costs.length; index++) {
      int[][] order = orders[index / size];
      int network = index % size;
      Cost cost = costs[index];
      tally.add(cost.value());
      for (int layer = 0; layer < order.length; layer++) {
        valueSums[layer][order[layer][network]] += cost.finite() ? Math.min(cost.value(), ceiling) : cost.value();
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
      costs[solution] = new Cost((float) (valueSums[layer][solution] / trials),
          tieBreakSums[layer][solution] / trials);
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
