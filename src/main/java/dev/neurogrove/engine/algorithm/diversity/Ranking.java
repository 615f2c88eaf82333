package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.fitness.Cost;
import java.util.Arrays;

/**
 * Hands out indices in order of cost, with ties by index. It is a knockout tournament, so ranks that the trim never
 * asks for are never worked out, and it has no branch on a cost, since the processor would guess half of them wrong.
 */
final class Ranking {

  private final int leaves;
  /** Costs are not negative, so their bits are ordered as they are. */
  private final long[] errors;
  private final long[] squaredErrors;
  /** The winner below each node. The root is node 1, and index {@code i} starts at node {@code leaves + i}. */
  private final int[] winners;

  Ranking(Cost[] costs) {
    leaves = Integer.highestOneBit(2 * costs.length - 1);
    errors = new long[leaves];
    squaredErrors = new long[leaves];
    winners = new int[2 * leaves];
    for (int index = 0; index < costs.length; index++) {
      errors[index] = Double.doubleToRawLongBits(costs[index].error());
      squaredErrors[index] = Double.doubleToRawLongBits(costs[index].squaredError());
    }
    Arrays.fill(errors, costs.length, leaves, Long.MAX_VALUE);
    for (int index = 0; index < leaves; index++) {
      winners[leaves + index] = index;
    }
    for (int node = leaves - 1; node > 0; node--) {
      int left = winners[2 * node];
      int right = winners[2 * node + 1];
      winners[node] = left ^ ((left ^ right) & (int) loses(errors[left], squaredErrors[left], left, right));
    }
  }

  /** The best index not yet handed out. There must be one. */
  int next() {
    int best = winners[1];
    errors[best] = Long.MAX_VALUE;
    int winner = best;
    long error = Long.MAX_VALUE;
    long squaredError = 0;
    for (int node = leaves + best; node > 1; node >>= 1) {
      int rival = winners[node ^ 1];
      long loses = loses(error, squaredError, winner, rival);
      // The winner's cost is carried along, because loading it by index would make each round wait for the last.
      error ^= (error ^ errors[rival]) & loses;
      squaredError ^= (squaredError ^ squaredErrors[rival]) & loses;
      winner ^= (winner ^ rival) & (int) loses;
      winners[node >> 1] = winner;
    }
    return best;
  }

  /** All ones or all zeros: subtracts (error, squared error, index) as one long number, and reads the last borrow. */
  private long loses(long error, long squaredError, int index, int rival) {
    long borrow = (squaredErrors[rival] - squaredError - ((rival - index) >>> 31)) >>> 63;
    return (errors[rival] - error - borrow) >> 63;
  }
}
