package dev.neurogrove.models.export.fixed;

import java.util.List;

/**
 * Combines weighted terms in 64 bits, shifts the result right, and stores it in a slot.
 *
 * @param table for a curve or a lookup, its index among the program's
 */
public record Instruction(Kind kind, int table, int shift, int slot, List<Term> terms) {

  public enum Kind {
    MINIMUM,
    MAXIMUM,
    /** Of two terms. */
    PRODUCT,
    QUOTIENT,
    /** The first of two terms if the second is positive, and else 0. */
    GATE,
    /** The root of the sum of squares. */
    LENGTH,
    /** This and the later kinds add their terms. */
    SUM,
    RECTIFIER,
    FLOOR,
    CURVE,
    /** The entry that the sum counts to, from 1; or else 0. */
    LOOKUP
  }

  /**
   * What a term reads.
   *
   * @param index of an input, or past the inputs of a slot; the first slot holds {@link Integers#ONE}
   * @param match {@link #VALUE}; or else the term is one where the integer is {@link #MISSING}, or is the match less
   *     {@link #FIRST_INDEX}, and 0 where it is not
   */
  public record Operand(int index, int match) {

    public static final int VALUE = 0;
    public static final int MISSING = 1;
    public static final int FIRST_INDEX = 2;
  }

  public record Term(Operand operand, int weight) {}
}
