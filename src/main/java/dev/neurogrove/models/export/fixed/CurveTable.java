package dev.neurogrove.models.export.fixed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A bounded and symmetric curve as cubic pieces that follow each other from 0 upwards. Each is a power of two wide, so
 * that finding and evaluating one takes no division.
 *
 * @param odd whether f(-u) is {@code mirror} - f(u); else it is f(u)
 * @param periodic whether it repeats after 1
 */
public record CurveTable(String name, List<Piece> pieces, boolean odd, int mirror, boolean periodic,
    Precision precision) {

  private static final int UNIT = 1 << Integers.ARGUMENT_BITS;
  /** The last piece takes all that is left. */
  private static final int ENDLESS = 31;
  private static final int SAMPLES = 64;
  private static final int MOST_PIECES = 100;
  /** Chebyshev's four nodes for a piece that runs from -1/2 to 1/2 are these and their negatives. */
  private static final double OUTER = Math.cos(Math.PI / 8) / 2;
  private static final double INNER = Math.cos(3 * Math.PI / 8) / 2;

  /** c0 + c1 t + c2 t² + c3 t³, where t runs from -1/2 to 1/2 over a width of 2 to the {@code widthBits}. */
  public record Piece(int c0, int c1, int c2, int c3, int widthBits) {

    int at(long offset) {
      long t = Integers.narrow(offset * UNIT, widthBits) - UNIT / 2L;
      int y = c3;
      for (int coefficient : new int[]{c2, c1, c0}) {
        y = coefficient + Integers.narrow(y * t, Integers.ARGUMENT_BITS);
      }
      return y;
    }
  }

  static CurveTable of(String name, DoubleUnaryOperator curve, boolean periodic, Precision precision) {
    Fit fit = new Fit(u -> Math.scalb(curve.applyAsDouble(u / UNIT), precision.curveBits), precision);
    double[] probes = IntStream.rangeClosed(1, SAMPLES).mapToDouble(i -> i * (UNIT / 7.0)).toArray();
    double mirror = 2 * fit.at(0);
    boolean even = Arrays.stream(probes).allMatch(u -> Math.abs(fit.at(u) - fit.at(-u)) < 1);
    if (!even && !Arrays.stream(probes).allMatch(u -> Math.abs(fit.at(u) + fit.at(-u) - mirror) < 1)) {
      throw new NotFixable("its curve " + name + " is not symmetric, and so has no table");
    }
    List<Piece> pieces = new ArrayList<>();
    long end = periodic ? UNIT : Integers.LIMIT;
    long start = 0;
    while (start < end && (periodic || !fit.isFlatFrom(start))) {
      if (pieces.size() == MOST_PIECES) {
        throw new NotFixable("its curve " + name + " takes more than " + MOST_PIECES + " pieces");
      }
      pieces.add(fit.widestFrom(start));
      start += 1L << pieces.getLast().widthBits();
    }
    if (!periodic) {
      pieces.add(new Piece((int) Math.rint(fit.at(Integers.LIMIT)), 0, 0, 0, ENDLESS));
    }
    return new CurveTable(name, pieces, !even, even ? 0 : (int) Math.rint(mirror), periodic, precision);
  }

  /** From an argument to a value in which {@link Integers#ONE} is 1. */
  int at(int argument) {
    long offset = Math.abs(argument) % (periodic ? UNIT : Long.MAX_VALUE);
    int piece = 0;
    while (offset >> pieces.get(piece).widthBits() != 0) {
      offset -= 1L << pieces.get(piece++).widthBits();
    }
    int y = pieces.get(piece).at(offset);
    return (argument < 0 && odd ? mirror - y : y) * precision.entryFactor();
  }

  /** Of a curve whose argument and value are in the table's own units. */
  private record Fit(DoubleUnaryOperator curve, Precision precision) {

    double at(double u) {
      return curve.applyAsDouble(u);
    }

    boolean isFlatFrom(long start) {
      return LongStream.iterate(start, u -> u < Integers.LIMIT, u -> u + 1 + u / 8)
          .allMatch(u -> Math.abs(at((double) u) - at(Integers.LIMIT)) < precision.curveTolerance);
    }

    /** No piece is far wider than its distance from 0, so that its samples cannot step over a bump. */
    Piece widestFrom(long start) {
      for (int bits = Long.SIZE - Long.numberOfLeadingZeros(Math.max(start, UNIT / 2)); bits > 0; bits--) {
        Piece piece = cubic(start, bits);
        if (piece != null && fits(piece, start)) {
          return piece;
        }
      }
      return new Piece((int) Math.rint(at((double) start)), 0, 0, 0, 0);
    }

    /** Through the curve's values at the nodes: their even part gives c0 and c2, and their odd part c1 and c3. */
    private @Nullable Piece cubic(long start, int bits) {
      DoubleUnaryOperator f = t -> at(start + Math.scalb(t + 0.5, bits));
      DoubleUnaryOperator even = t -> (f.applyAsDouble(t) + f.applyAsDouble(-t)) / 2;
      DoubleUnaryOperator odd = t -> (f.applyAsDouble(t) - f.applyAsDouble(-t)) / (2 * t);
      double gap = OUTER * OUTER - INNER * INNER;
      double c2 = (even.applyAsDouble(OUTER) - even.applyAsDouble(INNER)) / gap;
      double c3 = (odd.applyAsDouble(OUTER) - odd.applyAsDouble(INNER)) / gap;
      long[] c = Arrays.stream(new double[]{even.applyAsDouble(INNER) - c2 * INNER * INNER,
          odd.applyAsDouble(INNER) - c3 * INNER * INNER, c2, c3}).mapToLong(Math::round).toArray();
      return Arrays.stream(c).allMatch(coefficient -> Math.abs(coefficient) < 2L << precision.curveBits)
          ? new Piece((int) c[0], (int) c[1], (int) c[2], (int) c[3], bits)
          : null;
    }

    private boolean fits(Piece piece, long start) {
      return LongStream.rangeClosed(0, SAMPLES).map(i -> ((1L << piece.widthBits()) - 1) * i / SAMPLES)
          .allMatch(offset -> Math.abs(piece.at(offset) - at((double) start + offset)) <= precision.curveTolerance);
    }
  }
}
