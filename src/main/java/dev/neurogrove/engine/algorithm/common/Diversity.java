package dev.neurogrove.engine.algorithm.common;

import java.util.BitSet;
import java.util.List;

/** How far a population's genes lie apart. */
public final class Diversity {

  private Diversity() {}

  /** Each gene's standard deviation in the population, and then the mean over the genes. */
  public static double of(float[][] genomes) {
    float[] first = genomes[0];
    float[] sums = new float[first.length];
    float[] squares = new float[first.length];
    for (float[] genes : genomes) {
      for (int gene = 0; gene < first.length; gene++) {
        // Counted from one member, so that a population of equals gives exactly 0.
        float difference = genes[gene] - first[gene];
        sums[gene] += difference;
        squares[gene] += difference * difference;
      }
    }
    double total = 0;
    for (int gene = 0; gene < first.length; gene++) {
      total += Math.sqrt(Math.max(0, squares[gene] * genomes.length - sums[gene] * sums[gene]));
    }
    return total / genomes.length / first.length;
  }

  /** The same for genes that are bits. */
  public static double of(List<BitSet> genomes, int length) {
    int[] ones = new int[length];
    genomes.forEach(bits -> bits.stream().forEach(bit -> ones[bit]++));
    double total = 0;
    for (int count : ones) {
      total += Math.sqrt((double) count * (genomes.size() - count));
    }
    return total / genomes.size() / length;
  }
}
