package dev.neurogrove.experiments.summary.statistics;

import dev.neurogrove.engine.random.RandomStream;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * The chance that treatments' rank sums lie as far apart as those observed, if each block's ranks could as well have
 * fallen in any other order. Ranks are whole numbers that add up to 0 in a block.
 */
final class RankPermutations {
  /** Counting gives up where it would add more ranks than this, which takes about a tenth of a second. */
  private static final long MOST_COUNTED_RANKS = 5_000_000;
  private static final long SAMPLED_RANKS = 5_000_000;
  private static final int FEWEST_SAMPLES = 2000;
  private static final int MOST_SAMPLES = 100_000;

  private final List<int[]> blocks;
  private final int treatments;
  private final long observed;

  RankPermutations(List<int[]> blocks) {
    this.blocks = blocks;
    treatments = blocks.getFirst().length;
    observed = spread(blocks);
  }

  /** The sum of the treatments' squared rank sums. Friedman's statistic is a fixed multiple of it. */
  static long spread(List<int[]> blocks) {
    int[] sums = new int[blocks.getFirst().length];
    for (int[] block : blocks) {
      add(sums, block);
    }
    return squares(sums);
  }

  static long squares(int[] values) {
    long sum = 0;
    for (int value : values) {
      sum += (long) value * value;
    }
    return sum;
  }

  /**
   * Exact, or empty where that is too much work. It goes block by block, with the chance of each set of rank sums so
   * far. Which treatment has which sum does not matter, so the sums are kept sorted.
   */
  OptionalDouble countedTail() {
    Map<IntBuffer, Double> chances = Map.of(sorted(blocks.getFirst().clone()), 1.0);
    long left = MOST_COUNTED_RANKS;
    for (int block = 1; block < blocks.size(); block++) {
      // The sets only grow in number, so each later block will take at least as much as this one.
      long perOrder = (long) chances.size() * treatments;
      List<int[]> orders = orders(blocks.get(block), left / perOrder / (blocks.size() - block));
      if (orders.isEmpty()) {
        return OptionalDouble.empty();
      }
      left -= perOrder * orders.size();
      if (block == blocks.size() - 1) {
        return OptionalDouble.of(tail(chances, orders));
      }
      Map<IntBuffer, Double> next = new HashMap<>();
      chances.forEach((sums, chance) -> orders
          .forEach(order -> next.merge(sorted(plus(sums.array(), order)), chance / orders.size(), Double::sum)));
      chances = next;
    }
    return OptionalDouble.of(1);
  }

  /** The last block is most of the work, and its sums need not be kept. */
  private double tail(Map<IntBuffer, Double> chances, List<int[]> lastOrders) {
    double tail = 0;
    for (Map.Entry<IntBuffer, Double> entry : chances.entrySet()) {
      int[] sums = entry.getKey().array();
      int asFarApart = 0;
      for (int[] order : lastOrders) {
        asFarApart += squares(plus(sums, order)) >= observed ? 1 : 0;
      }
      tail += entry.getValue() * asFarApart / lastOrders.size();
    }
    return Math.min(1, tail);
  }

  /** From shuffles with a fixed seed. The observed order counts as one of them, so the chance is never 0. */
  double sampledTail() {
    int samples = Math.clamp(SAMPLED_RANKS / blocks.size() / treatments, FEWEST_SAMPLES, MOST_SAMPLES);
    List<int[]> shuffled = blocks.stream().map(int[]::clone).toList();
    RandomStream random = RandomStream.of(0);
    int asFarApart = 1;
    for (int sample = 1; sample < samples; sample++) {
      shuffled.forEach(random::shuffle);
      asFarApart += spread(shuffled) >= observed ? 1 : 0;
    }
    return (double) asFarApart / samples;
  }

  /** Every distinct order of the ranks, or none if there are more than {@code most}. */
  private static List<int[]> orders(int[] ranks, long most) {
    List<int[]> orders = new ArrayList<>();
    int[] order = Arrays.stream(ranks).sorted().toArray();
    do {
      if (orders.size() >= most) {
        return List.of();
      }
      orders.add(order.clone());
    } while (advance(order));
    return orders;
  }

  /** Moves on to the next order in the dictionary's sequence, unless this is the last. */
  private static boolean advance(int[] order) {
    int pivot = order.length - 2;
    while (pivot >= 0 && order[pivot] >= order[pivot + 1]) {
      pivot--;
    }
    if (pivot < 0) {
      return false;
    }
    int larger = order.length - 1;
    while (order[larger] <= order[pivot]) {
      larger--;
    }
    int moved = order[pivot];
    order[pivot] = order[larger];
    order[larger] = moved;
    Arrays.sort(order, pivot + 1, order.length);
    return true;
  }

  private static int[] plus(int[] a, int[] b) {
    int[] sums = a.clone();
    add(sums, b);
    return sums;
  }

  private static void add(int[] sums, int[] ranks) {
    for (int treatment = 0; treatment < sums.length; treatment++) {
      sums[treatment] += ranks[treatment];
    }
  }

  /** Sorts them in place. A buffer serves as a key, since it compares by content. */
  private static IntBuffer sorted(int[] sums) {
    Arrays.sort(sums);
    return IntBuffer.wrap(sums);
  }
}
