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
    long origin = tile.origin(steps);
    int slotTicks = tile.ticks();
    int kept = tile.distance(steps, keptOffset);
    for (int step = list; step != NONE; step = table[step + NEXT_CURVE]) {
      long at = origin + table[step + TARGET];
      for (int ticks = slotTicks; ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        fromMemorySegment(FLOATS, MEMORY, at + kept, ORDER)
            .blend(zero, fromMemorySegment(FLOATS, MEMORY, at, ORDER).compare(LE, zero))
            .intoMemorySegment(MEMORY, at + kept, ORDER);
      }
    }
  }
}
