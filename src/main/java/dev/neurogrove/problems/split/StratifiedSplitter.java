package dev.neurogrove.problems.split;

import dev.neurogrove.engine.random.RandomStream;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Draws single examples, and keeps each stratum in proportion. With one stratum, the draw is simply random. */
public final class StratifiedSplitter implements Splitter {

  private final int[][] members;
  private final int[][] quotas;
  private final int[] sizes;

  public StratifiedSplitter(int[] sizes, Groups strata) {
    this.sizes = sizes;
    members = strata.members();
    quotas = quotas(strata.sizes(), sizes);
  }

  /**
   * Fills the parts one example at a time, always from the stratum that has given the least of itself. So each gives
   * its first example to training before any gives a second.
   */
  private static int[][] quotas(int[] counts, int[] sizes) {
    if (counts.length == 1) {
      return new int[][]{sizes};
    }
    int[] given = new int[counts.length];
    PriorityQueue<Integer> next = new PriorityQueue<>(Comparator
        .<Integer>comparingDouble(stratum -> given[stratum] == 0 ? 0 : (given[stratum] + 0.5) / counts[stratum])
        .thenComparingInt(stratum -> stratum));
    IntStream.range(0, counts.length).forEach(next::add);
    int[][] quotas = new int[counts.length][PARTS];
    for (int part = 0; part < PARTS; part++) {
      for (int taken = 0; taken < sizes[part]; taken++) {
        int stratum = next.remove();
        quotas[stratum][part]++;
        if (++given[stratum] < counts[stratum]) {
          next.add(stratum);
        }
      }
    }
    return quotas;
  }

  @Override
  public int size(int part) {
    return sizes[part];
  }

  @Override
  public int[][] draw(long seed) {
    RandomStream random = RandomStream.of(seed);
    byte[] partOf = new byte[sizes[0] + sizes[1] + sizes[2]];
    for (int stratum = 0; stratum < members.length; stratum++) {
      int[] shuffled = members[stratum].clone();
      random.shuffle(shuffled);
      for (int i = quotas[stratum][0]; i < shuffled.length; i++) {
        partOf[shuffled[i]] = (byte) (i < quotas[stratum][0] + quotas[stratum][1] ? 1 : 2);
      }
    }
    int[][] parts = {new int[sizes[0]], new int[sizes[1]], new int[sizes[2]]};
    int[] filled = new int[PARTS];
    for (int example = 0; example < partOf.length; example++) {
      parts[partOf[example]][filled[partOf[example]]++] = example;
    }
    return parts;
  }
}
