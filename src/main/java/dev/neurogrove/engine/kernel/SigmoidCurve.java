package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;

import jdk.incubator.vector.FloatVector;

/**
 * tanh, stretched to rise from {@code floor} to 1, which also gives the logistic. It is a minimax ratio of degrees 7
 * and 8, within 1e-7 before rounding. It levels off 1e-6 short of its limits, so a derivative never vanishes or turns
 * subnormal.
 */
final class SigmoidCurve extends Curve {

  private static final float LEVEL_FROM = 7.25f;
  private static final float[] NUMERATOR = { 1, 0.12989049f, 0.0030200623f, 1.220422e-5f };
  private static final float[] DENOMINATOR = { 1, 0.46322334f, 0.024095263f, 0.0002485874f, 2.7143662e-7f };

  private final String operator;
  private final float floor;
  private final float middle;
  private final float limit;
  private final float p0;
  private final float p1;
  private final float p2;
  private final float p3;
  private final float q1;
  private final float q2;
  private final float q3;
  private final float q4;

  /** The curve {@code middle + stretch * tanh(stretch * u)}, with the stretch folded into the coefficients. */
  SigmoidCurve(String operator, float stretch, float floor) {
    super(false);
    this.operator = operator;
    this.floor = floor;
    middle = floor + stretch;
    limit = LEVEL_FROM / stretch;
    float s = stretch * stretch;
    p0 = NUMERATOR[0] * s;
    p1 = NUMERATOR[1] * s * s;
    p2 = NUMERATOR[2] * s * s * s;
    p3 = NUMERATOR[3] * s * s * s * s;
    q1 = DENOMINATOR[1] * s;
    q2 = DENOMINATOR[2] * s * s;
    q3 = DENOMINATOR[3] * s * s * s;
    q4 = DENOMINATOR[4] * s * s * s * s;
  }

  @Override
  void values(long arguments, long values, long bytes) {
    FloatVector high = broadcast(FLOATS, limit);
    FloatVector low = broadcast(FLOATS, -limit);
    FloatVector a0 = broadcast(FLOATS, p0);
    FloatVector a1 = broadcast(FLOATS, p1);
    FloatVector a2 = broadcast(FLOATS, p2);
    FloatVector a3 = broadcast(FLOATS, p3);
    FloatVector b0 = broadcast(FLOATS, 1f);
    FloatVector b1 = broadcast(FLOATS, q1);
    FloatVector b2 = broadcast(FLOATS, q2);
    FloatVector b3 = broadcast(FLOATS, q3);
    FloatVector b4 = broadcast(FLOATS, q4);
    FloatVector centre = broadcast(FLOATS, middle);
    long step = Loops.vector;
    for (long at = values, end = at + bytes; at < end; at += step) {
      FloatVector u = fromMemorySegment(FLOATS, MEMORY, at, ORDER);
      // Java's min and max take several instructions each on x86.
      u = u.blend(high, u.compare(GT, high)).blend(low, u.compare(LT, low));
      FloatVector square = u.mul(u);
      FloatVector above = square.fma(a3, a2).fma(square, a1).fma(square, a0).mul(u);
      FloatVector below = square.fma(b4, b3).fma(square, b2).fma(square, b1).fma(square, b0);
      above.div(below).add(centre).intoMemorySegment(MEMORY, at, ORDER);
    }
  }

  /** Both derivatives are (y - floor)(1 - y). */
  @Override
  void derivatives(long arguments, long values, long deltas, long bytes) {
    FloatVector low = broadcast(FLOATS, floor);
    FloatVector one = broadcast(FLOATS, 1f);
    long step = Loops.vector;
    for (long at = 0; at < bytes; at += step) {
      FloatVector y = fromMemorySegment(FLOATS, MEMORY, values + at, ORDER);
      y.sub(low).mul(one.sub(y)).mul(fromMemorySegment(FLOATS, MEMORY, deltas + at, ORDER)).intoMemorySegment(MEMORY, deltas + at, ORDER);
    }
  }

  @Override
  public String export(Formula formula, String u) {
    return formula.apply(operator, u);
  }
}
