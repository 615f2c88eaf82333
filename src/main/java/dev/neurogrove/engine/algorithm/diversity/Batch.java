package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.scoring.Cost;
import dev.neurogrove.engine.scoring.Scorer;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects whole solutions and scores them together. Its networks are written over for each batch, which is safe
 * because none leaves here, and takes a quarter off the time of decoding.
 */
public final class Batch {

  /** G1 puts a memory fence after each function stored into an old array, so the networks are not left to age. */
  private static final int BATCHES_PER_LIFE = 128;

  private final Genome genome;
  private final Scorer scorer;
  private List<Network> networks = new ArrayList<>();
  private int size;
  private int batches;

  public Batch(Genome genome, Scorer scorer) {
    this.genome = genome;
    this.scorer = scorer;
  }

  public void add(float[]... solution) {
    if (size == networks.size()) {
      networks.add(genome.blank());
    }
    genome.decodeInto(networks.get(size++), solution);
  }

  /** The costs of the solutions added since the last call, in their order. */
  public Cost[] score() {
    List<Network> added = networks.subList(0, size);
    size = 0;
    if (++batches % BATCHES_PER_LIFE == 0) {
      networks = new ArrayList<>();
    }
    return added.isEmpty() ? new Cost[0] : scorer.costs(added);
  }
}
