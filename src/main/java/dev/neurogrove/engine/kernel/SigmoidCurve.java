package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_TICKS;
import static dev.neurogrove.engine.kernel.Steps.NEXT_CURVE;
import static dev.neurogrove.engine.kernel.Steps.NONE;
import static dev.neurogrove.engine.kernel.Steps.TARGET;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GT;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * tanh, stretched to rise from {@code floor} to 1, which also gives the logistic. It is a minimax ratio of degrees 7
 * and 8, within 1e-7 before rounding. It levels off 1e-6 short of its limits, so a derivative never vanishes or turns
 * subnormal.
 */
final class SigmoidCurve extends Curve {

  private static final double LEVEL_FROM = 7.25;
  private static final double LEVEL = 0.999999;
  private static final double[] NUMERATOR = { 1, 0.12989049, 0.0030200623, 1.220422e-5 };
  private static final double[] DENOMINATOR = { 1, 0.46322334, 0.024095263, 0.0002485874, 2.7143662e-7 };

  private final String operator;
  private final float floor;
  private final float middle;
  private final float gain;
  private final float squareLimit;
  private final int levelBits;
  private final float p0;
  private final float p1;
  private final float p2;
  private final float q0;
  private final float q1;
  private final float q2;
  private final float q3;

  /**
   * The curve {@code middle + stretch * tanh(stretch * u)}. Both polynomials are divided by their leading coefficient,
   * which turns one multiplication of each into an addition.
   */
  SigmoidCurve(String operator, float stretch, float floor) {
    this.operator = operator;
    this.floor = floor;
    middle = floor + stretch;
    double s = stretch * stretch;
    gain = (float) (NUMERATOR[3] / DENOMINATOR[4]);
    squareLimit = (float) (LEVEL_FROM * LEVEL_FROM / s);
    levelBits = Float.floatToIntBits((float) (LEVEL * stretch / gain));
    p0 = monic(NUMERATOR, 0, s);
    p1 = monic(NUMERATOR, 1, s);
    p2 = monic(NUMERATOR, 2, s);
    q0 = monic(DENOMINATOR, 0, s);
    q1 = monic(DENOMINATOR, 1, s);
    q2 = monic(DENOMINATOR, 2, s);
    q3 = monic(DENOMINATOR, 3, s);
  }

  private static float monic(double[] coefficients, int power, double factor) {
    int degree = coefficients.length - 1;
    return (float) (coefficients[power] / coefficients[degree] * StrictMath.pow(factor, power - degree));
  }

  @Override
  public void apply(Tile tile, Steps steps, int list, int argumentOffset) {
    FloatVector limit = broadcast(FLOATS, squareLimit);
    FloatVector a0 = broadcast(FLOATS, p0);
    FloatVector a1 = broadcast(FLOATS, p1);
    FloatVector a2 = broadcast(FLOATS, p2);
    FloatVector b0 = broadcast(FLOATS, q0);
    FloatVector b1 = broadcast(FLOATS, q1);
    FloatVector b2 = broadcast(FLOATS, q2);
    FloatVector b3 = broadcast(FLOATS, q3);
    FloatVector height = broadcast(FLOATS, gain);
    FloatVector centre = broadcast(FLOATS, middle);
    IntVector level = IntVector.broadcast(Lanes.INTS, levelBits);
    int[] table = steps.table;
    for (int step = list; step != NONE; step = table[step + NEXT_CURVE]) {
      long values = tile.address(table[step + TARGET]);
      for (int at = 0, ticks = tile.ticks(); ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector u = fromMemorySegment(FLOATS, MEMORY, values + at, ORDER);
        FloatVector square = u.mul(u);
        FloatVector above = square.add(a2).fma(square, a1).fma(square, a0).mul(u);
        FloatVector below = square.add(b3).fma(square, b2).fma(square, b1).fma(square, b0);
        // Replacing the tails afterwards makes a shorter chain than clamping first.
        FloatVector tail = u.reinterpretAsInts().and(Integer.MIN_VALUE).or(level).reinterpretAsFloats();
        above.div(below).blend(tail, square.compare(GT, limit)).fma(height, centre)
            .intoMemorySegment(MEMORY, values + at, ORDER);
      }
    }
  }

  /** Both derivatives are (y - floor)(1 - y). */
  @Override
  public void differentiate(Tile tile, Steps steps, int list, int argumentOffset, int deltaOffset) {
    FloatVector low = broadcast(FLOATS, floor);
    FloatVector one = broadcast(FLOATS, 1f);
    int[] table = steps.table;
    for (int step = list; step != NONE; step = table[step + NEXT_CURVE]) {
      long values = tile.address(table[step + TARGET]);
      long deltas = tile.address(table[step + TARGET] + deltaOffset);
      for (int at = 0, ticks = tile.ticks(); ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector y = fromMemorySegment(FLOATS, MEMORY, values + at, ORDER);
        y.sub(low).mul(one.sub(y)).mul(fromMemorySegment(FLOATS, MEMORY, deltas + at, ORDER))
            .intoMemorySegment(MEMORY, deltas + at, ORDER);
      }
    }
  }

  /** The export levels off too: RProp reaches weights of 10,000, which make 0.01 of the last 1e-6. */
  @Override
  public String export(Formula formula, String u) {
    float limit = (float) Math.sqrt(squareLimit);
    return formula.apply(operator, formula.apply("Clip", u, formula.constant(-limit), formula.constant(limit)));
  }
}
