package dev.neurogrove.engine.scoring;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.List;

/** Scores networks on one set of patterns. Any number of threads may share it. */
public final class Scorer {

  public Scorer(Patterns patterns, List<Head> heads, Workers workers) {}

  /** Needs at least one row. */
  public Cost cost(Network network) {
    throw new UnsupportedOperationException();
  }

  /** The costs of many networks. Quicker than one at a time, most of all when they share one wiring. */
  public Cost[] costs(List<Network> networks) {
    throw new UnsupportedOperationException();
  }

  /** The error rate or NRMS; NaN where there are no rows or it is undefined. */
  public double error(Network network) {
    throw new UnsupportedOperationException();
  }

  public Score score(Network network) {
    throw new UnsupportedOperationException();
  }
}
