package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.fitness.Cost;
import java.util.Arrays;

/**
 * Hands out indices in order of cost, with ties by index. It is a knockout tournament, so ranks that the trim never
 * asks for are never worked out, and it has no branch on a cost, since the processor would guess half of them wrong.
 */
final class CostOrder {

  private final int leaves;
  /** The costs' two numbers, as longs that are ordered as they are. */
  private final long[] values;
  private final long[] tieBreaks;
  /** The winner below each node. The root is node 1, and index {@code i} starts at node {@code leaves + i}. */
  private final int[] winners;

  CostOrder(Cost[] costs) {
    leaves = Integer.highestOneBit(2 * costs.length - 1);
    values = new long[leaves];
    tieBreaks = new long[leaves];
    winners = new int[2 * leaves];
    for (int index = 0; index < costs.length; index++) {
      values[index] = ordered(costs[index].value());
      tieBreaks[index] = ordered(costs[index].tieBreak());
    }
    Arrays.fill(values, costs.length, leaves, Long.MAX_VALUE);
    for (int index = 0; index < leaves; index++) {
      winners[leaves + index] = index;
    }
    for (int node = leaves - 1; node > 0; node--) {
      int left = winners[2 * node];
      int right = winners[2 * node + 1];
      winners[node] = left ^ ((left ^ right) & (int) loses(values[left], tieBreaks[left], left, right));
    }
  }

  /** The best index not yet handed out. There must be one. */
  int next() {
    int best = winners[1];
    values[best] = Long.MAX_VALUE;
    int winner = best;
    long value = Long.MAX_VALUE;
    long tieBreak = 0;
    for (int node = leaves + best; node > 1; node >>= 1) {
      int rival = winners[node ^ 1];
      long loses = loses(value, tieBreak, winner, rival);
      // The winner's cost is carried along, because loading it by index would make each round wait for the last.
      value ^= (value ^ values[rival]) & loses;
      tieBreak ^= (tieBreak ^ tieBreaks[rival]) & loses;
      winner ^= (winner ^ rival) & (int) loses;
      winners[node >> 1] = winner;
    }
    return best;
  }

  /** All ones if the rival comes first by value, then tie-break, then index; else all zeros. */
  private long loses(long value, long tieBreak, int index, int rival) {
    return less(values[rival], value, less(tieBreaks[rival], tieBreak, (rival - index) >> 31));
  }

  /** All ones if a is below b, and {@code onTie} if they are equal: the sign of a - b - borrow, put right on overflow. */
  private static long less(long a, long b, long onTie) {
    long difference = a - b + onTie;
    return (difference ^ ((a ^ b) & (a ^ difference))) >> 63;
  }

  /** The bits of negative doubles grow as the numbers fall, so they are turned round. */
  private static long ordered(double value) {
    long bits = Double.doubleToRawLongBits(value);
    return bits ^ ((bits >> 63) >>> 1);
  }
}
