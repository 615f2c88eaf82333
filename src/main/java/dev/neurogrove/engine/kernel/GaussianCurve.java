package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GE;

import jdk.incubator.vector.FloatVector;

/** e^(-u²), or 1 where that reaches a threshold. */
final class GaussianCurve extends Curve {

  private final float threshold;

  GaussianCurve(float threshold) {
    super(true);
    this.threshold = threshold;
  }

  @Override
  public void apply(Tile tile, int[] slots, int from, int to, int argumentOffset) {
    Exponential.of(tile, slots, from, to, argumentOffset, -1, 0, threshold);
  }

  @Override
  public void differentiate(Tile tile, int[] slots, int from, int to, int argumentOffset, int deltaOffset) {
    for (int index = from; index < to; index += Loops.one) {
      long values = tile.address(slots[index]);
      long arguments = tile.address(slots[index] + argumentOffset);
      long deltas = tile.address(slots[index] + deltaOffset);
      for (int at = 0, bytes = tile.stride(); at < bytes; at += VECTOR_BYTES) {
        FloatVector y = fromMemorySegment(FLOATS, MEMORY, values + at, ORDER);
        FloatVector slope = fromMemorySegment(FLOATS, MEMORY, arguments + at, ORDER).mul(-2f).mul(y);
        slope.blend(0f, y.compare(GE, threshold)).mul(fromMemorySegment(FLOATS, MEMORY, deltas + at, ORDER))
            .intoMemorySegment(MEMORY, deltas + at, ORDER);
      }
    }
  }

  @Override
  public String export(Formula formula, String u) {
    String bell = formula.apply("Exp", formula.apply("Neg", formula.apply("Mul", u, u)));
    if (Float.isInfinite(threshold)) {
      return bell;
    }
    return formula.apply("Where", formula.apply("GreaterOrEqual", bell, formula.constant(threshold)),
        formula.constant(1), bell);
  }
}
