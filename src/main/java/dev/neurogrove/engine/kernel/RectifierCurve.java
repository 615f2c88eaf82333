package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_TICKS;
import static dev.neurogrove.engine.kernel.Steps.NEXT_CURVE;
import static dev.neurogrove.engine.kernel.Steps.NONE;
import static dev.neurogrove.engine.kernel.Steps.TARGET;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.LE;

import jdk.incubator.vector.FloatVector;

/** max(0, u). */
final class RectifierCurve extends Curve {

  @Override
  public void apply(Tile tile, Steps steps, int list, int argumentOffset) {
    keepWherePositive(tile, steps, list, 0);
  }

  @Override
  public void differentiate(Tile tile, Steps steps, int list, int argumentOffset, int deltaOffset) {
    keepWherePositive(tile, steps, list, deltaOffset);
  }

  private static void keepWherePositive(Tile tile, Steps steps, int list, int keptOffset) {
    FloatVector zero = FloatVector.zero(FLOATS);
    int[] table = steps.table;
    for (int step = list; step != NONE; step = table[step + NEXT_CURVE]) {
      long values = tile.address(table[step + TARGET]);
      long kept = tile.address(table[step + TARGET] + keptOffset);
      for (int at = 0, ticks = tile.ticks(); ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        fromMemorySegment(FLOATS, MEMORY, kept + at, ORDER)
            .blend(zero, fromMemorySegment(FLOATS, MEMORY, values + at, ORDER).compare(LE, zero))
            .intoMemorySegment(MEMORY, kept + at, ORDER);
      }
    }
  }

  @Override
  public String export(Formula formula, String u) {
    return formula.apply("Relu", u);
  }
}
