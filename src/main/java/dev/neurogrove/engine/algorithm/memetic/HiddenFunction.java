package dev.neurogrove.engine.algorithm.memetic;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.neurogrove.engine.network.NodeFunction;

/** The node functions of hidden neurons, each of the form f(slope × (sum + bias)). */
public enum HiddenFunction {
  RECTIFIER(NodeFunction.RECTIFIER),
  TANH(NodeFunction.TANH),
  GAUSSIAN(NodeFunction.GAUSSIAN),
  SINE(NodeFunction.SINE),
  SIGMOID(NodeFunction.SIGMOID),
  ELLIOTT(NodeFunction.ELLIOTT),
  IDENTITY_PLUS_BIAS(NodeFunction.IDENTITY_PLUS_BIAS);

  private final NodeFunction function;

  HiddenFunction(NodeFunction function) {
    this.function = function;
  }

  @JsonValue
  public String label() {
    return function.label();
  }

  NodeFunction function() {
    return function;
  }
}
