package dev.neurogrove.engine.network;

import dev.neurogrove.engine.data.Patterns;

public final class ForwardPass {

  private ForwardPass() {}

  /** The network's outputs as {@code [output][row]}. The patterns need no targets. */
  public static float[][] outputs(Network network, Patterns patterns) {
    throw new UnsupportedOperationException();
  }
}
