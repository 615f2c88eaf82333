package dev.neurogrove.engine.network;

import com.fasterxml.jackson.annotation.JsonValue;

/** Combines a neuron's inputs x and weights w into one value. Below, p = w x. With no inputs, each gives 0. */
public enum WeightFunction {

  /** Σ p. */
  INNER_PRODUCT("innerProduct"),
  /** √Σ (w - x)². */
  EUCLIDEAN_DISTANCE("euclideanDistance"),
  /** Π p. */
  PRODUCT("product"),
  /** The sum of (first p - p) over the other inputs. */
  SUBTRACTIVE("subtractive"),
  /** The population standard deviation of the p. */
  STANDARD_DEVIATION("standardDeviation"), MINIMUM("minimum"), MAXIMUM("maximum");

  private final String label;

  WeightFunction(String label) {
    this.label = label;
  }

  @JsonValue
  public String label() {
    return label;
  }
}
