package dev.neurogrove.models.export.fixed;

/** How many bits a program's tables have. Its values always have 32. */
public enum Precision {
  /** Weights and curves in 16 bits. */
  COMPACT(Short.MAX_VALUE, 14, 3),
  /** Weights and curves in 32 bits. */
  FINE(1 << 30, 18, 4);

  final int largestWeight;
  /** The fractional bits of the numbers in those tables. */
  final int curveBits;
  /** In a curve's last bit. */
  final int curveTolerance;

  Precision(int largestWeight, int curveBits, int curveTolerance) {
    this.largestWeight = largestWeight;
    this.curveBits = curveBits;
    this.curveTolerance = curveTolerance;
  }

  /** What makes {@link Integers#ONE} of a 1 in a curve's or a lookup's table. */
  public int entryFactor() {
    return 1 << (Integers.ONE_BITS - curveBits);
  }
}
