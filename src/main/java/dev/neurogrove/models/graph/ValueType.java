package dev.neurogrove.models.graph;

/** How the service holds a value. An export that has only one kind of number uses it for both. */
public enum ValueType {
  TRUTH,
  /** A 32-bit float, as in the network. */
  SINGLE,
  /** A 64-bit float, as in raw cells and in the target's units. */
  DOUBLE
}
