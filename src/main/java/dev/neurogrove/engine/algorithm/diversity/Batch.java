package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.network.Cohort;
import dev.neurogrove.engine.network.Wiring;

/** Whole solutions that are scored together, straight from their genes. */
public final class Batch implements Candidates {

  private final Genome genome;
  private final int segments;
  /** One solution's parts after another's. */
  private final float[][] parts;
  private int size;

  public Batch(Genome genome, int capacity) {
    this.genome = genome;
    segments = genome.segments().size();
    parts = new float[capacity * segments][];
  }

  /** Adds the next part of a solution. Its genes must not change until the batch is scored. */
  public void add(float[] part) {
    parts[size++] = part;
  }

  @Override
  public int size() {
    return size / segments;
  }

  @Override
  public Wiring wiring(int index) {
    return genome.wiring();
  }

  @Override
  public boolean logits(int index) {
    return false;
  }

  @Override
  public void fill(Cohort cohort, int first, int end) {
    genome.decoder().decode(parts, first, end, cohort);
  }
}
