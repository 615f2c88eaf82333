package dev.neurogrove.datasets.builtin;

import dev.neurogrove.engine.random.RandomStream;
import java.util.Locale;
import java.util.function.BiPredicate;

/** Two classes of points in the plane, as CSV. */
final class Figures {

  private static final String HEADER = "x,y,class\n";
  private static final int POINTS_PER_CLASS = 100;
  private static final int GRID = 10_000;

  private Figures() {}

  static String barCircle() {
    return sample(1,
        (x, y) -> (within(x, 0.1, 0.3) && within(y, 0.1, 0.9)) || StrictMath.hypot(x - 0.68, y - 0.5) < 0.22);
  }

  static String uShape() {
    return sample(2, (x, y) -> within(x, 0.15, 0.85) && within(y, 0.15, 0.85) && !(within(x, 0.35, 0.65) && y > 0.38));
  }

  /** The training points, then those a third and two thirds of a step further along. */
  static String twoSpirals() {
    StringBuilder csv = new StringBuilder(HEADER);
    for (int third = 0; third < 3; third++) {
      for (int step = 0; step <= 96; step++) {
        double along = step + third / 3.0;
        double radius = 6.5 * (104 - along) / 104;
        double x = radius * StrictMath.sin(along * Math.PI / 16);
        double y = radius * StrictMath.cos(along * Math.PI / 16);
        csv.append(String.format(Locale.ROOT, "%.8f,%.8f,1\n%.8f,%.8f,0\n", x, y, -x, -y));
      }
    }
    return csv.toString();
  }

  private static String sample(long seed, BiPredicate<Double, Double> inside) {
    RandomStream random = RandomStream.of(seed);
    StringBuilder csv = new StringBuilder(HEADER);
    int[] counts = new int[2];
    while (counts[0] < POINTS_PER_CLASS || counts[1] < POINTS_PER_CLASS) {
      double x = random.nextInt(GRID + 1) / (double) GRID;
      double y = random.nextInt(GRID + 1) / (double) GRID;
      int label = inside.test(x, y) ? 1 : 0;
      if (counts[label]++ < POINTS_PER_CLASS) {
        csv.append(String.format(Locale.ROOT, "%.4f,%.4f,%d\n", x, y, label));
      }
    }
    return csv.toString();
  }

  private static boolean within(double value, double low, double high) {
    return value > low && value < high;
  }
}
