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
import static jdk.incubator.vector.VectorOperators.GE;

import jdk.incubator.vector.FloatVector;

/** e^(-u²), or 1 where that reaches a threshold. */
final class GaussianCurve extends Curve {

  private final float threshold;

  GaussianCurve(float threshold) {
    this.threshold = threshold;
  }

  @Override
  public void apply(Tile tile, Steps steps, int list, int argumentOffset) {
    Exponential.of(tile, steps, list, argumentOffset, -1, 0, threshold);
  }

  @Override
  public void differentiate(Tile tile, Steps steps, int list, int argumentOffset, int deltaOffset) {
    int[] table = steps.table;
    long origin = tile.origin(steps);
    int slotTicks = tile.ticks();
    int arguments = tile.distance(steps, argumentOffset);
    int deltas = tile.distance(steps, deltaOffset);
    for (int step = list; step != NONE; step = table[step + NEXT_CURVE]) {
      long at = origin + table[step + TARGET];
      for (int ticks = slotTicks; ticks > 0; ticks -= VECTOR_TICKS, at += VECTOR_BYTES) {
        FloatVector y = fromMemorySegment(FLOATS, MEMORY, at, ORDER);
        FloatVector slope = fromMemorySegment(FLOATS, MEMORY, at + arguments, ORDER).mul(-2f).mul(y);
        slope.blend(0f, y.compare(GE, threshold)).mul(fromMemorySegment(FLOATS, MEMORY, at + deltas, ORDER))
            .intoMemorySegment(MEMORY, at + deltas, ORDER);
      }
    }
  }
}
