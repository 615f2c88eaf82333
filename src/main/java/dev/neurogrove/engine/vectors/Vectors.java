package dev.neurogrove.engine.vectors;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The vectors of this processor. C2 must see these as constants to turn vector calls into instructions. */
public final class Vectors {

  /** Rows are handled in blocks of this many, whatever the vector width; each row of a block is one stripe. */
  public static final int STRIPES = 16;
  /** The most rows that the kernels work on at a time. */
  public static final int TILE_ROWS = 256;

  public static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() > STRIPES ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
  public static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);

  private Vectors() {}
}
