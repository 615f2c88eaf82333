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

import jdk.incubator.vector.FloatVector;

/** u / (1 + |u|). */
final class ElliottCurve extends Curve {

  @Override
  public void apply(Tile tile, Steps steps, int list, int argumentOffset) {
    int[] table = steps.table;
    long origin = tile.origin(steps);
    int slotTicks = tile.ticks();
    for (int step = list; step != NONE; step = table[step + NEXT_CURVE]) {
      long at = origin + table[step + TARGET];
      for (int ticks = slotTicks; ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector u = fromMemorySegment(FLOATS, MEMORY, at, ORDER);
        u.div(u.abs().add(1f)).intoMemorySegment(MEMORY, at, ORDER);
      }
    }
  }

  @Override
  public void differentiate(Tile tile, Steps steps, int list, int argumentOffset, int deltaOffset) {
    int[] table = steps.table;
    long origin = tile.origin(steps);
    int slotTicks = tile.ticks();
    int deltas = tile.distance(steps, deltaOffset);
    for (int step = list; step != NONE; step = table[step + NEXT_CURVE]) {
      long at = origin + table[step + TARGET];
      for (int ticks = slotTicks; ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector gap = fromMemorySegment(FLOATS, MEMORY, at, ORDER).abs().sub(1f);
        gap.mul(gap).mul(fromMemorySegment(FLOATS, MEMORY, at + deltas, ORDER)).intoMemorySegment(MEMORY, at + deltas,
            ORDER);
      }
    }
  }
}
