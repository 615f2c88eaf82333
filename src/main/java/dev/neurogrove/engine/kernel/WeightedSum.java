package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_BYTES;
import static dev.neurogrove.engine.kernel.Lanes.VECTOR_TICKS;
import static dev.neurogrove.engine.kernel.Steps.FIRST;
import static dev.neurogrove.engine.kernel.Steps.LEFT;
import static dev.neurogrove.engine.kernel.Steps.NEXT;
import static dev.neurogrove.engine.kernel.Steps.NONE;
import static dev.neurogrove.engine.kernel.Steps.SHIFT;
import static dev.neurogrove.engine.kernel.Steps.SOURCES;
import static dev.neurogrove.engine.kernel.Steps.SPAN;
import static dev.neurogrove.engine.kernel.Steps.TARGET;
import static dev.neurogrove.engine.kernel.Steps.WEIGHTS;
import static dev.neurogrove.engine.kernel.Steps.WIDTH;
import static dev.neurogrove.engine.kernel.Tile.SLOT_BYTES;
import static java.lang.Float.intBitsToFloat;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;

import jdk.incubator.vector.FloatVector;

/** The multiply-add loops of the forward and the backward pass. Weights wait in registers while the rows stream past. */
public final class WeightedSum {

  private WeightedSum() {}

  /** Sets each listed neuron's target to its shift plus the sum of weights times sources. The padding must be 0. */
  public static void each(Tile tile, Steps steps, int list) {
    int[] table = steps.table;
    long origin = tile.origin(steps);
    int slotTicks = tile.ticks();
    for (int step = list; step != NONE; step = table[step + NEXT]) {
      long y = origin + table[step + TARGET];
      int x0 = table[step + SOURCES];
      int x1 = table[step + SOURCES + 1];
      int x2 = table[step + SOURCES + 2];
      int x3 = table[step + SOURCES + 3];
      FloatVector w0 = broadcast(FLOATS, intBitsToFloat(table[step + WEIGHTS]));
      FloatVector w1 = broadcast(FLOATS, intBitsToFloat(table[step + WEIGHTS + 1]));
      FloatVector w2 = broadcast(FLOATS, intBitsToFloat(table[step + WEIGHTS + 2]));
      FloatVector w3 = broadcast(FLOATS, intBitsToFloat(table[step + WEIGHTS + 3]));
      boolean first = step == table[step + FIRST];
      float shift = intBitsToFloat(table[step + SHIFT]);
      for (int ticks = slotTicks; ticks > 0; ticks -= VECTOR_TICKS, y += VECTOR_BYTES) {
        FloatVector sum = first ? broadcast(FLOATS, shift) : fromMemorySegment(FLOATS, MEMORY, y, ORDER);
        sum = fromMemorySegment(FLOATS, MEMORY, y + x0, ORDER).fma(w0, sum);
        sum = fromMemorySegment(FLOATS, MEMORY, y + x1, ORDER).fma(w1, sum);
        sum = fromMemorySegment(FLOATS, MEMORY, y + x2, ORDER).fma(w2, sum);
        sum = fromMemorySegment(FLOATS, MEMORY, y + x3, ORDER).fma(w3, sum);
        sum.intoMemorySegment(MEMORY, y, ORDER);
      }
    }
  }

  /**
   * The same for each listed neuron and the next in the table, which must have the same sources and the next slot as
   * its target. Gives the same bits with half the loads, which limit the loop above.
   */
  public static void eachPair(Tile tile, Steps steps, int list) {
    int[] table = steps.table;
    long origin = tile.origin(steps);
    int slotTicks = tile.ticks();
    for (int step = list; step != NONE; step = table[step + NEXT]) {
      long y = origin + table[step + TARGET];
      int twin = step + table[step + SPAN];
      int x0 = table[step + SOURCES];
      int x1 = table[step + SOURCES + 1];
      FloatVector w0 = broadcast(FLOATS, intBitsToFloat(table[step + WEIGHTS]));
      FloatVector w1 = broadcast(FLOATS, intBitsToFloat(table[step + WEIGHTS + 1]));
      FloatVector v0 = broadcast(FLOATS, intBitsToFloat(table[twin + WEIGHTS]));
      FloatVector v1 = broadcast(FLOATS, intBitsToFloat(table[twin + WEIGHTS + 1]));
      boolean first = step == table[step + FIRST];
      float shift = intBitsToFloat(table[step + SHIFT]);
      float twinShift = intBitsToFloat(table[twin + SHIFT]);
      if (table[step + LEFT] <= WIDTH / 2) {
        for (int ticks = slotTicks; ticks > 0; ticks -= VECTOR_TICKS, y += VECTOR_BYTES) {
          FloatVector sum = first ? broadcast(FLOATS, shift) : fromMemorySegment(FLOATS, MEMORY, y, ORDER);
          FloatVector twinSum =
              first ? broadcast(FLOATS, twinShift) : fromMemorySegment(FLOATS, MEMORY, y + SLOT_BYTES, ORDER);
          FloatVector a0 = fromMemorySegment(FLOATS, MEMORY, y + x0, ORDER);
          FloatVector a1 = fromMemorySegment(FLOATS, MEMORY, y + x1, ORDER);
          a1.fma(w1, a0.fma(w0, sum)).intoMemorySegment(MEMORY, y, ORDER);
          a1.fma(v1, a0.fma(v0, twinSum)).intoMemorySegment(MEMORY, y + SLOT_BYTES, ORDER);
        }
        continue;
      }
      int x2 = table[step + SOURCES + 2];
      int x3 = table[step + SOURCES + 3];
      FloatVector w2 = broadcast(FLOATS, intBitsToFloat(table[step + WEIGHTS + 2]));
      FloatVector w3 = broadcast(FLOATS, intBitsToFloat(table[step + WEIGHTS + 3]));
      FloatVector v2 = broadcast(FLOATS, intBitsToFloat(table[twin + WEIGHTS + 2]));
      FloatVector v3 = broadcast(FLOATS, intBitsToFloat(table[twin + WEIGHTS + 3]));
      for (int ticks = slotTicks; ticks > 0; ticks -= VECTOR_TICKS, y += VECTOR_BYTES) {
        FloatVector sum = first ? broadcast(FLOATS, shift) : fromMemorySegment(FLOATS, MEMORY, y, ORDER);
        FloatVector twinSum =
            first ? broadcast(FLOATS, twinShift) : fromMemorySegment(FLOATS, MEMORY, y + SLOT_BYTES, ORDER);
        FloatVector a0 = fromMemorySegment(FLOATS, MEMORY, y + x0, ORDER);
        FloatVector a1 = fromMemorySegment(FLOATS, MEMORY, y + x1, ORDER);
        FloatVector a2 = fromMemorySegment(FLOATS, MEMORY, y + x2, ORDER);
        FloatVector a3 = fromMemorySegment(FLOATS, MEMORY, y + x3, ORDER);
        a3.fma(w3, a2.fma(w2, a1.fma(w1, a0.fma(w0, sum)))).intoMemorySegment(MEMORY, y, ORDER);
        a3.fma(v3, a2.fma(v2, a1.fma(v1, a0.fma(v0, twinSum)))).intoMemorySegment(MEMORY, y + SLOT_BYTES, ORDER);
      }
    }
  }
}
