package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;

import jdk.incubator.vector.FloatVector;

/** u / (1 + |u|). */
final class ElliottCurve extends Curve {

  ElliottCurve() {
    super(false);
  }

  @Override
  public void apply(Tile tile, int[] slots, int from, int to, int argumentOffset) {
    for (int index = from; index < to; index += Loops.one) {
      long values = tile.address(slots[index]);
      for (int at = 0, bytes = tile.stride(); at < bytes; at += VECTOR_BYTES) {
        FloatVector u = fromMemorySegment(FLOATS, MEMORY, values + at, ORDER);
        u.div(u.abs().add(1f)).intoMemorySegment(MEMORY, values + at, ORDER);
      }
    }
  }

  @Override
  public void differentiate(Tile tile, int[] slots, int from, int to, int argumentOffset, int deltaOffset) {
    for (int index = from; index < to; index += Loops.one) {
      long values = tile.address(slots[index]);
      long deltas = tile.address(slots[index] + deltaOffset);
      for (int at = 0, bytes = tile.stride(); at < bytes; at += VECTOR_BYTES) {
        FloatVector gap = fromMemorySegment(FLOATS, MEMORY, values + at, ORDER).abs().sub(1f);
        gap.mul(gap).mul(fromMemorySegment(FLOATS, MEMORY, deltas + at, ORDER)).intoMemorySegment(MEMORY, deltas + at, ORDER);
      }
    }
  }

  @Override
  public String export(Formula formula, String u) {
    return formula.apply("Softsign", u);
  }
}
