package dev.neurogrove.engine.network;

import static dev.neurogrove.engine.network.Argument.BY_WIDTH;
import static dev.neurogrove.engine.network.Argument.HALF;
import static dev.neurogrove.engine.network.Argument.ONE;
import static dev.neurogrove.engine.network.Argument.PLUS_BIAS;
import static dev.neurogrove.engine.network.Argument.PLUS_SCALED_BIAS;
import static dev.neurogrove.engine.network.Argument.TIMES_BIAS;
import static dev.neurogrove.engine.network.Argument.TIMES_SHAPE;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.neurogrove.engine.kernel.Curve;

/**
 * Turns a neuron's combined input {@code a} into its output, given its bias θ and shape parameter c. Each is a curve
 * of {@code scale * a + shift}. Below, {@code z = a + θ}.
 */
public enum NodeFunction {

  /** a, with the bias ignored. */
  IDENTITY("identity", Curve.LINE, ONE),
  /** z. The diversity paper calls this one identity. */
  IDENTITY_PLUS_BIAS("identityPlusBias", Curve.LINE, ONE | PLUS_BIAS),
  /** a θ. */
  BSB("bsb", Curve.LINE, TIMES_BIAS),
  /** z / (1 + |z|). */
  ELLIOTT("elliott", Curve.ELLIOTT, ONE | PLUS_BIAS),
  /** tanh(c z). */
  TANH("tanh", Curve.TANH, TIMES_SHAPE | PLUS_SCALED_BIAS),
  /** tanh(a / 2 + θ). */
  TANH_XDIV2("tanhXdiv2", Curve.TANH, HALF | PLUS_BIAS),
  /** 1 / (1 + e^-z). */
  LOGISTIC("logistic", Curve.LOGISTIC, ONE | PLUS_BIAS),
  /** 1 / (1 + e^(-c z)). */
  SIGMOID("sigmoid", Curve.LOGISTIC, TIMES_SHAPE | PLUS_SCALED_BIAS),
  /** e^(-z² / c). */
  GAUSSIAN("gaussian", Curve.GAUSSIAN, BY_WIDTH | PLUS_SCALED_BIAS),
  /** The Gaussian, or 1 where that is at least 0.5. */
  THRESHOLDED_GAUSSIAN("thresholdedGaussian", Curve.THRESHOLDED_GAUSSIAN, BY_WIDTH | PLUS_SCALED_BIAS),
  /** sin(c z). */
  SINE("sine", Curve.SINE, TIMES_SHAPE | PLUS_SCALED_BIAS),
  /** max(0, c z). */
  RECTIFIER("rectifier", Curve.RECTIFIER, TIMES_SHAPE | PLUS_SCALED_BIAS);

  private final String label;
  @SuppressWarnings("ImmutableEnumChecker")
  private final Curve curve;
  private final int argument;

  NodeFunction(String label, Curve curve, int argument) {
    this.label = label;
    this.curve = curve;
    this.argument = argument;
  }

  @JsonValue
  public String label() {
    return label;
  }

  public Curve curve() {
    return curve;
  }

  /** The factor on {@code a} in the curve's argument. */
  public float scale(float bias, float shape) {
    return Argument.scale(argument, bias, shape);
  }

  /** The constant term of the curve's argument. */
  public float shift(float bias, float shape) {
    return Argument.shift(argument, bias, scale(bias, shape));
  }

  /** The terms of {@link Argument}. */
  int argument() {
    return argument;
  }

  /** The derivative of the curve's argument by θ; where the function multiplies by θ, its factor on {@code a}. */
  public float biasFactor(float shape) {
    return Argument.on(argument, TIMES_BIAS) + shift(1, shape);
  }

  public boolean multipliesByBias() {
    return (argument & TIMES_BIAS) != 0;
  }
}
