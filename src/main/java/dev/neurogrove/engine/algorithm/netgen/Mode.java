package dev.neurogrove.engine.algorithm.netgen;

import com.fasterxml.jackson.annotation.JsonValue;

/** The paper's four experiments, named for what stays fixed. RProp's parameters evolve in all of them. */
public enum Mode {

  /** The standard net with logistic neurons. */
  FIXED_NET("fixedNet"),
  /** The standard net; activations evolve. */
  FIXED_TOP("fixedTop"),
  /** Logistic neurons; the structure evolves. */
  FIXED_ACT("fixedAct"),
  /** Structure and activations evolve. */
  FIXED_NON("fixedNon");

  private final String label;

  Mode(String label) {
    this.label = label;
  }

  @JsonValue
  public String label() {
    return label;
  }

  boolean evolvesStructure() {
    return this == FIXED_ACT || this == FIXED_NON;
  }

  boolean evolvesActivations() {
    return this == FIXED_TOP || this == FIXED_NON;
  }
}
