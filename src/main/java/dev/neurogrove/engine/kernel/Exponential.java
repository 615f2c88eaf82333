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
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LT;

import jdk.incubator.vector.FloatVector;

/** e to a power of at most 0. The JDK's lanewise EXP changes its last bits once it is compiled. */
final class Exponential {

  /** Adding this rounds a float to a whole number, and leaves that number in the low bits. */
  static final float ROUNDER = 0x1.8p23f;
  private static final float LOG2_E = 1.442695f;
  /** Results stop falling at 2^-60, so that products of two of them are not subnormal. */
  private static final float LOWEST_POWER = -60;

  private Exponential() {}

  /** As {@link Curve#apply}, with e^(quadratic u² + linear u), or 1 where that reaches the threshold. */
  static void of(Tile tile, Steps steps, int list, int argumentOffset, float quadratic, float linear,
      float threshold) {
    FloatVector a = broadcast(FLOATS, quadratic * LOG2_E);
    FloatVector b = broadcast(FLOATS, linear * LOG2_E);
    FloatVector cut = broadcast(FLOATS, threshold);
    FloatVector lowest = broadcast(FLOATS, LOWEST_POWER);
    FloatVector rounder = broadcast(FLOATS, ROUNDER + 127);
    FloatVector one = broadcast(FLOATS, 1f);
    FloatVector c1 = broadcast(FLOATS, 0.693147f);
    FloatVector c2 = broadcast(FLOATS, 0.24022242f);
    FloatVector c3 = broadcast(FLOATS, 0.055507336f);
    FloatVector c4 = broadcast(FLOATS, 0.009671513f);
    FloatVector c5 = broadcast(FLOATS, 0.0013264727f);
    int[] table = steps.table;
    for (int step = list; step != NONE; step = table[step + NEXT_CURVE]) {
      long values = tile.address(table[step + TARGET]);
      long arguments = tile.address(table[step + TARGET] + argumentOffset);
      for (int at = 0, ticks = tile.ticks(); ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector u = fromMemorySegment(FLOATS, MEMORY, values + at, ORDER);
        u.intoMemorySegment(MEMORY, arguments + at, ORDER);
        FloatVector power = u.fma(a, b).mul(u);
        power = power.blend(lowest, power.compare(LT, lowest));
        FloatVector rounded = power.add(rounder);
        FloatVector f = power.sub(rounded.sub(rounder));
        FloatVector twoToWhole = rounded.reinterpretAsInts().lanewise(LSHL, 23).reinterpretAsFloats();
        FloatVector y = f.fma(c5, c4).fma(f, c3).fma(f, c2).fma(f, c1).fma(f, one).mul(twoToWhole);
        y.blend(one, y.compare(GE, cut)).intoMemorySegment(MEMORY, values + at, ORDER);
      }
    }
  }
}
