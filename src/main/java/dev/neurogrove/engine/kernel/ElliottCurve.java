package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Instructions.NEXT_CURVE;
import static dev.neurogrove.engine.kernel.Instructions.NONE;
import static dev.neurogrove.engine.kernel.Instructions.TARGET;
import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_TICKS;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;

import jdk.incubator.vector.FloatVector;

/** u / (1 + |u|). */
final class ElliottCurve extends Curve {

  @Override
  public void apply(Tile tile, Instructions instructions, int list, int argumentOffset) {
    int[] table = instructions.table;
    long origin = tile.origin(instructions);
    int slotTicks = tile.ticks();
    for (int instruction = list; instruction != NONE; instruction = table[instruction + NEXT_CURVE]) {
      long at = origin + table[instruction + TARGET];
      for (int ticks = slotTicks; ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector u = fromMemorySegment(FLOATS, MEMORY, at, ORDER);
        u.div(u.abs().add(1f)).intoMemorySegment(MEMORY, at, ORDER);
      }
    }
  }

  @Override
  public void differentiate(Tile tile, Instructions instructions, int list, int argumentOffset, int deltaOffset) {
    int[] table = instructions.table;
    long origin = tile.origin(instructions);
    int slotTicks = tile.ticks();
    int deltas = tile.distance(instructions, deltaOffset);
    for (int instruction = list; instruction != NONE; instruction = table[instruction + NEXT_CURVE]) {
      long at = origin + table[instruction + TARGET];
      for (int ticks = slotTicks; ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector gap = fromMemorySegment(FLOATS, MEMORY, at, ORDER).abs().sub(1f);
        gap.mul(gap).mul(fromMemorySegment(FLOATS, MEMORY, at + deltas, ORDER)).intoMemorySegment(MEMORY, at + deltas,
            ORDER);
      }
    }
  }
}
