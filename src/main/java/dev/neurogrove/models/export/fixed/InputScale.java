package dev.neurogrove.models.export.fixed;

import dev.neurogrove.models.graph.RawInput;
import java.util.DoubleSummaryStatistics;

/**
 * How a raw input is passed as an integer.
 *
 * @param factor the integer is the raw value times this, rounded
 * @param center what the program takes off it first, and so what a missing cell counts as; -1 for a category
 * @param farthest from the center that a raw value was
 */
public record InputScale(double factor, int center, double farthest) {

  /** A date is passed in minutes. */
  private static final int PER_HOUR = 60;
  /** So that values 8 times as large as any seen still fit. */
  private static final double LARGEST_SEEN = 0x1p28;
  /** Distances from the center then have about as many bits as the program's other values. */
  private static final double FARTHEST_SEEN = 3.0 * Integers.ONE;

  static InputScale of(RawInput input, DoubleSummaryStatistics seen) {
    Double fill = input.fill();
    double center = fill != null ? fill : seen.getAverage();
    double low = Math.min(center, seen.getMin());
    double high = Math.max(center, seen.getMax());
    double largest = Math.max(-low, high);
    double farthest = Math.max(center - low, high - center);
    double factor = switch (input.kind()) {
      case CATEGORY -> 1;
      case DATE -> PER_HOUR;
      case NUMBER -> powerOfTenWithin(Math.min(LARGEST_SEEN / largest, FARTHEST_SEEN / farthest));
    };
    return new InputScale(factor, input.kind() == RawInput.Kind.CATEGORY ? -1 : (int) Math.rint(center * factor),
        farthest);
  }

  /** Users can scale by a power of ten in their heads. It is 1 for values that were always 0. */
  static double powerOfTenWithin(double most) {
    return Double.isFinite(most) ? Double.parseDouble("1e" + (int) Math.floor(Math.log10(most))) : 1;
  }

  public int integerOf(double raw) {
    return Double.isNaN(raw) ? Integers.MISSING : Math.max(-Integer.MAX_VALUE, (int) Math.rint(raw * factor));
  }
}
