package dev.neurogrove.engine.algorithm.diversity;

/** How freely a network chooses its weight and node functions. */
public enum Architecture {
  /** For each neuron. */
  A1,
  /** For each layer. */
  A2,
  /** Once for the whole network. */
  A3
}
