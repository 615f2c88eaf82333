package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.LE;

import jdk.incubator.vector.FloatVector;

/** max(0, u). */
final class RectifierCurve extends Curve {

  RectifierCurve() {
    super(false);
  }

  @Override
  public void apply(Tile tile, int[] slots, int from, int to, int argumentOffset) {
    keepWherePositive(tile, slots, from, to, 0);
  }

  @Override
  public void differentiate(Tile tile, int[] slots, int from, int to, int argumentOffset, int deltaOffset) {
    keepWherePositive(tile, slots, from, to, deltaOffset);
  }

  private static void keepWherePositive(Tile tile, int[] slots, int from, int to, int keptOffset) {
    FloatVector zero = FloatVector.zero(FLOATS);
    for (int index = from; index < to; index += Loops.one) {
      long values = tile.address(slots[index]);
      long kept = tile.address(slots[index] + keptOffset);
      for (int at = 0, bytes = tile.stride(); at < bytes; at += VECTOR_BYTES) {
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
