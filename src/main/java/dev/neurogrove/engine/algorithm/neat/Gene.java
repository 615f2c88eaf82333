package dev.neurogrove.engine.algorithm.neat;

/**
 * One connection. Nodes are numbered inputs first, then outputs, then hidden neurons as they arise.
 *
 * @param innovation the number of the mutation that first made it, by which two genomes are lined up
 * @param from a node, or {@link #BIAS}
 * @param delayed whether it reads its node a step late
 */
record Gene(int innovation, int from, int to, boolean delayed, float weight, boolean enabled) {

  /** The node that is always 1. */
  static final int BIAS = -1;

  Gene withWeight(float changed) {
    return new Gene(innovation, from, to, delayed, changed, enabled);
  }

  Gene withEnabled(boolean changed) {
    return new Gene(innovation, from, to, delayed, weight, changed);
  }
}
