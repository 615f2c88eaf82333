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

  /**
   * The scale is {@code constant + byBias * θ + byShape * c + byWidth / √c}, and the shift is
   * {@code θ * (plainBias + scaledBias * scale)}. A table, because a branch on a random function mispredicts.
   */
  private enum Argument {
    UNBIASED(1, 0, 0, 0, 0, 0),
    BIASED(1, 0, 0, 0, 1, 0),
    TIMES_BIAS(0, 1, 0, 0, 0, 0),
    HALVED(0.5f, 0, 0, 0, 1, 0),
    SLOPED(0, 0, 1, 0, 0, 1),
    WIDENED(0, 0, 0, 1, 0, 1);

    final float constant;
    final float byBias;
    final float byShape;
    final float byWidth;
    final float plainBias;
    final float scaledBias;

    Argument(float constant, float byBias, float byShape, float byWidth, float plainBias, float scaledBias) {
      this.constant = constant;
      this.byBias = byBias;
      this.byShape = byShape;
      this.byWidth = byWidth;
      this.plainBias = plainBias;
      this.scaledBias = scaledBias;
    }
  }

  private final String label;
  @SuppressWarnings("ImmutableEnumChecker")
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
    float width = (float) Math.sqrt(Math.abs(shape) + Float.MIN_NORMAL);
    return argument.constant + argument.byBias * bias + argument.byShape * shape + argument.byWidth / width;
  }

  /** The constant term of the curve's argument. */
  public float shift(float bias, float shape) {
    return bias * (argument.plainBias + argument.scaledBias * scale(bias, shape));
  }

  /** The derivative of the curve's argument by θ; where the function multiplies by θ, its factor on {@code a}. */
  public float biasFactor(float shape) {
    return argument.byBias + shift(1, shape);
  }

  public boolean multipliesByBias() {
    return argument == Argument.TIMES_BIAS;
  }
}
