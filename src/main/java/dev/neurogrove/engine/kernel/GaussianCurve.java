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
import static jdk.incubator.vector.VectorOperators.GE;

import jdk.incubator.vector.FloatVector;

/** e^(-u²), or 1 where that reaches a threshold. */
final class GaussianCurve extends Curve {

  private final float threshold;

  GaussianCurve(float threshold) {
    this.threshold = threshold;
  }

  @Override
  public void apply(Tile tile, Instructions instructions, int list, int argumentOffset) {
    Exponential.of(tile, instructions, list, argumentOffset, -1, 0, threshold);
  }

  @Override
  public void differentiate(Tile tile, Instructions instructions, int list, int argumentOffset, int deltaOffset) {
    int[] table = instructions.table;
    long origin = tile.origin(instructions);
    int slotTicks = tile.ticks();
    int arguments = tile.distance(instructions, argumentOffset);
    int deltas = tile.distance(instructions, deltaOffset);
    for (int instruction = list; instruction != NONE; instruction = table[instruction + NEXT_CURVE]) {
      long at = origin + table[instruction + TARGET];
      for (int ticks = slotTicks; ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector y = fromMemorySegment(FLOATS, MEMORY, at, ORDER);
        FloatVector slope = fromMemorySegment(FLOATS, MEMORY, at + arguments, ORDER).mul(-2f).mul(y);
        slope.blend(0f, y.compare(GE, threshold)).mul(fromMemorySegment(FLOATS, MEMORY, at + deltas, ORDER))
            .intoMemorySegment(MEMORY, at + deltas, ORDER);
      }
    }
  }
}
