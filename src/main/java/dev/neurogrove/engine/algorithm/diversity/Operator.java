package dev.neurogrove.engine.algorithm.diversity;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The paper's four ways to make a child, in the order of its Algorithm 1. */
public enum Operator {

  CROSSOVER,
  MINGLING,
  MUTATION,
  DIFFERENTIAL;

  @JsonValue
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
