package dev.neurogrove.engine.algorithm.diversity;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.neurogrove.engine.network.NodeFunction;

/** The diversity paper's five node functions under its own names. Its identity adds the bias. */
public enum DiverseNodeFunction {

  IDENTITY,
  SIGMOID,
  GAUSSIAN,
  TANH,
  THRESHOLDED_GAUSSIAN;

  @JsonValue
  public String label() {
    return this == IDENTITY ? "identity" : function().label();
  }

  NodeFunction function() {
    return this == IDENTITY ? NodeFunction.IDENTITY_PLUS_BIAS : NodeFunction.valueOf(name());
  }
}
