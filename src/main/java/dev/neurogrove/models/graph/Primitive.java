package dev.neurogrove.models.graph;

import java.util.Arrays;

/** The operations that have no numbers of their own. */
public enum Primitive implements Operation {
  /** The operand as another type. A truth becomes 1 or 0. */
  CONVERT,
  PRODUCT,
  MINIMUM,
  MAXIMUM,
  /** The root of the sum of the operands' squares. */
  LENGTH,
  QUOTIENT,
  ABS,
  EXP,
  SIN,
  FLOOR,
  LESS,
  EQUAL,
  /** Whether no operand is NaN, which stands for a missing cell. */
  KNOWN,
  /** The second operand if the first is true, and else the third. */
  SELECT;

  boolean givesTruth() {
    return this == LESS || this == EQUAL || this == KNOWN;
  }

  /** With 1 for true and 0 for false. */
  double apply(double[] x) {
    return switch (this) {
      case CONVERT -> x[0];
      case PRODUCT -> Arrays.stream(x).reduce(1, (a, b) -> a * b);
      case MINIMUM -> Arrays.stream(x).min().orElseThrow();
      case MAXIMUM -> Arrays.stream(x).max().orElseThrow();
      case LENGTH -> Math.sqrt(Arrays.stream(x).reduce(0, (sum, a) -> sum + a * a));
      case QUOTIENT -> x[0] / x[1];
      case ABS -> Math.abs(x[0]);
      case EXP -> StrictMath.exp(x[0]);
      case SIN -> StrictMath.sin(x[0]);
      case FLOOR -> Math.floor(x[0]);
      case LESS -> x[0] < x[1] ? 1 : 0;
      case EQUAL -> x[0] == x[1] ? 1 : 0;
      case KNOWN -> Arrays.stream(x).anyMatch(Double::isNaN) ? 0 : 1;
      case SELECT -> x[0] != 0 ? x[1] : x[2];
    };
  }
}
