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
  void values(long arguments, long values, int bytes) {
    keepWherePositive(values, values, bytes);
  }

  @Override
  void derivatives(long arguments, long values, long deltas, int bytes) {
    keepWherePositive(values, deltas, bytes);
  }

  private static void keepWherePositive(long signs, long kept, int bytes) {
    FloatVector zero = FloatVector.zero(FLOATS);
    for (int at = 0; at < bytes; at += VECTOR_BYTES) {
      fromMemorySegment(FLOATS, MEMORY, kept + at, ORDER)
          .blend(zero, fromMemorySegment(FLOATS, MEMORY, signs + at, ORDER).compare(LE, zero))
          .intoMemorySegment(MEMORY, kept + at, ORDER);
    }
  }

  @Override
  public String export(Formula formula, String u) {
    return formula.apply("Relu", u);
  }
}
