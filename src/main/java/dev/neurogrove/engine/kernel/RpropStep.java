package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;

import dev.neurogrove.engine.vectors.Loops;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/** One iRprop- update. */
public final class RpropStep {

  private static final float GROWTH = 1.2f;
  private static final float SHRINKAGE = 0.5f;
  private static final float MIN_STEP = 1e-6f;

  private RpropStep() {}

  /** The length that {@link #apply} needs of its arrays for so many parameters. */
  public static int padded(int parameters) {
    return Math.ceilDiv(parameters, Lanes.STRIPES) * Lanes.STRIPES;
  }

  public static void apply(float[] parameters, float[] gradient, float[] lastGradient, float[] steps, float maxStep) {
    int length = parameters.length;
    if (length != padded(length) || gradient.length != length || lastGradient.length != length
        || steps.length != length) {
      throw new IllegalArgumentException("the arrays must be padded alike");
    }
    FloatVector zero = FloatVector.zero(FLOATS);
    for (int at = 0; at < length; at += FLOATS.length() * Loops.one) {
      FloatVector slope = FloatVector.fromArray(FLOATS, gradient, at);
      FloatVector agreement = slope.mul(FloatVector.fromArray(FLOATS, lastGradient, at));
      VectorMask<Float> turned = agreement.compare(LT, zero);
      FloatVector step = FloatVector.fromArray(FLOATS, steps, at);
      step = step.blend(step.mul(GROWTH), agreement.compare(GT, zero)).blend(step.mul(SHRINKAGE), turned);
      step = step.blend(MIN_STEP, step.compare(LT, MIN_STEP));
      step = step.blend(maxStep, step.compare(GT, maxStep));
      slope = slope.blend(zero, turned);
      FloatVector value = FloatVector.fromArray(FLOATS, parameters, at);
      value.blend(value.sub(step), slope.compare(GT, zero)).blend(value.add(step), slope.compare(LT, zero))
          .intoArray(parameters, at);
      step.intoArray(steps, at);
      slope.intoArray(lastGradient, at);
    }
  }
}
