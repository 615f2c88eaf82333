package dev.neurogrove.engine.kernel;

import dev.neurogrove.engine.vectors.Vectors;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The constants that C2 must see as constants to turn vector calls into instructions. */
final class Lanes {

  static final int STRIPES = Vectors.STRIPES;
  static final int BLOCK_BYTES = STRIPES * Float.BYTES;

  static final VectorSpecies<Float> FLOATS = Vectors.FLOATS;
  static final VectorSpecies<Integer> INTS = Vectors.INTS;
  /** A quarter of a block, which every processor has. */
  static final VectorSpecies<Float> QUARTER = FloatVector.SPECIES_128;
  static final int VECTOR_BYTES = FLOATS.vectorByteSize();
  /**
   * Loops over a slot count down in ticks, four to a byte. C2 does not unroll a loop with so long a step, and the
   * loops that it puts before and after an unrolled one cost more than the few turns that these take.
   */
  static final int TICKS_PER_BYTE = 4;
  static final int VECTOR_TICKS = VECTOR_BYTES * TICKS_PER_BYTE;
  static final int BLOCK_TICKS = BLOCK_BYTES * TICKS_PER_BYTE;

  /**
   * All of memory as one constant segment, so that a load is one instruction. Tiles lie off the heap because Java
   * arrays cannot be aligned, and a load that straddles two cache lines costs double.
   */
  static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);
  static final ByteOrder ORDER = ByteOrder.nativeOrder();

  private Lanes() {}
}
