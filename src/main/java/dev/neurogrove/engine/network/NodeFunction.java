package dev.neurogrove.engine.network;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.neurogrove.engine.kernel.Curve;

/**
 * Turns a neuron's combined input {@code a} into its output, given its bias θ and shape parameter c. Each is a curve
 * of {@code scale * a + shift}. Below, {@code z = a + θ}.
 */
public enum NodeFunction {

  /** a, with the bias ignored. */
  IDENTITY("identity", Curve.LINE, Argument.UNBIASED),
  /** z. The diversity paper calls this one identity. */
  IDENTITY_PLUS_BIAS("identityPlusBias", Curve.LINE, Argument.BIASED),
  /** a θ. */
  BSB("bsb", Curve.LINE, Argument.TIMES_BIAS),
  /** z / (1 + |z|). */
  ELLIOTT("elliott", Curve.ELLIOTT, Argument.BIASED),
  /** tanh(c z). */
  TANH("tanh", Curve.TANH, Argument.SLOPED),
  /** tanh(a / 2 + θ). */
  TANH_XDIV2("tanhXdiv2", Curve.TANH, Argument.HALVED),
  /** 1 / (1 + e^-z). */
  LOGISTIC("logistic", Curve.LOGISTIC, Argument.BIASED),
  /** 1 / (1 + e^(-c z)). */
  SIGMOID("sigmoid", Curve.LOGISTIC, Argument.SLOPED),
  /** e^(-z² / c). */
  GAUSSIAN("gaussian", Curve.GAUSSIAN, Argument.WIDENED),
  /** The Gaussian, or 1 where that is at least 0.5. */
  THRESHOLDED_GAUSSIAN("thresholdedGaussian", Curve.THRESHOLDED_GAUSSIAN, Argument.WIDENED),
  /** sin(c z). */
  SINE("sine", Curve.SINE, Argument.SLOPED),
  /** max(0, c z). */
  RECTIFIER("rectifier", Curve.RECTIFIER, Argument.SLOPED);

  private enum Argument {
    UNBIASED, BIASED, TIMES_BIAS, HALVED, SLOPED, WIDENED
  }

  private final String label;
  private final Curve curve;
  private final Argument argument;

  NodeFunction(String label, Curve curve, Argument argument) {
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
    return switch (argument) {
      case UNBIASED, BIASED -> 1;
      case TIMES_BIAS -> bias;
      case HALVED -> 0.5f;
      case SLOPED -> shape;
      case WIDENED -> 1 / (float) Math.sqrt(shape);
    };
  }

  /** The constant term of the curve's argument. */
  public float shift(float bias, float shape) {
    return multipliesByBias() ? 0 : bias * biasFactor(shape);
  }

  /** The derivative of the curve's argument by θ; where the function multiplies by θ, its factor on {@code a}. */
  public float biasFactor(float shape) {
    return switch (argument) {
      case UNBIASED -> 0;
      case BIASED, HALVED, TIMES_BIAS -> 1;
      case SLOPED, WIDENED -> scale(0, shape);
    };
  }

  public boolean multipliesByBias() {
    return argument == Argument.TIMES_BIAS;
  }
}
