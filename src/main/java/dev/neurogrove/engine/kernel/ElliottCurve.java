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
    for (int step = list; step != NONE; step = table[step + NEXT_CURVE]) {
      long values = tile.address(table[step + TARGET]);
      for (int at = 0, ticks = tile.ticks(); ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector u = fromMemorySegment(FLOATS, MEMORY, values + at, ORDER);
        u.div(u.abs().add(1f)).intoMemorySegment(MEMORY, values + at, ORDER);
      }
    }
  }

  @Override
  public void differentiate(Tile tile, Steps steps, int list, int argumentOffset, int deltaOffset) {
    int[] table = steps.table;
    for (int step = list; step != NONE; step = table[step + NEXT_CURVE]) {
      long values = tile.address(table[step + TARGET]);
      long deltas = tile.address(table[step + TARGET] + deltaOffset);
      for (int at = 0, ticks = tile.ticks(); ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector gap = fromMemorySegment(FLOATS, MEMORY, values + at, ORDER).abs().sub(1f);
        gap.mul(gap).mul(fromMemorySegment(FLOATS, MEMORY, deltas + at, ORDER)).intoMemorySegment(MEMORY, deltas + at,
            ORDER);
      }
    }
  }

  @Override
  public String export(Formula formula, String u) {
    return formula.apply("Softsign", u);
  }
}
