package dev.neurogrove.datasets.builtin;

import dev.neurogrove.datasets.table.OwnProblem;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** dx/dt = 0.2 x(t-17) / (1 + x(t-17)^10) - 0.1 x, with x(0) = 1.2 and 0 before, as windows in CSV. */
final class MackeyGlass {

  static final String TARGET = "x(t+84)";
  static final OwnProblem.Parts PARTS = new OwnProblem.Parts(1000, 2000, 500);

  private static final int[] OFFSETS = {-18, -12, -6, 0, 84};
  private static final int FIRST_TRAINING_TIME = 200;
  private static final int FIRST_TEST_TIME = 5000;
  private static final int STEPS_PER_UNIT = 10;
  private static final int DELAY_STEPS = 17 * STEPS_PER_UNIT;
  private static final double STEP = 1.0 / STEPS_PER_UNIT;

  private MackeyGlass() {}

  static String csv() {
    double[] x = integrate((FIRST_TEST_TIME + PARTS.test() + OFFSETS[OFFSETS.length - 1]) * STEPS_PER_UNIT);
    return IntStream.concat(
        IntStream.range(FIRST_TRAINING_TIME, FIRST_TRAINING_TIME + PARTS.train() + PARTS.validation()),
        IntStream.range(FIRST_TEST_TIME, FIRST_TEST_TIME + PARTS.test()))
        .mapToObj(time -> IntStream.of(OFFSETS)
            .mapToObj(offset -> String.format(Locale.ROOT, "%.8f", x[(time + offset) * STEPS_PER_UNIT]))
            .collect(Collectors.joining(",")))
        .collect(Collectors.joining("\n", "x(t-18),x(t-12),x(t-6),x(t)," + TARGET + "\n", "\n"));
  }

  /** Runge-Kutta of order four. Its half steps take the delayed value midway between two stored ones. */
  private static double[] integrate(int steps) {
    double[] x = new double[steps];
    x[0] = 1.2;
    for (int i = 0; i + 1 < steps; i++) {
      double before = i < DELAY_STEPS ? 0 : x[i - DELAY_STEPS];
      double after = i < DELAY_STEPS ? 0 : x[i + 1 - DELAY_STEPS];
      double k1 = slope(x[i], before);
      double k2 = slope(x[i] + STEP / 2 * k1, (before + after) / 2);
      double k3 = slope(x[i] + STEP / 2 * k2, (before + after) / 2);
      double k4 = slope(x[i] + STEP * k3, after);
      x[i + 1] = x[i] + STEP / 6 * (k1 + 2 * k2 + 2 * k3 + k4);
    }
    return x;
  }

  private static double slope(double now, double delayed) {
    return 0.2 * delayed / (1 + StrictMath.pow(delayed, 10)) - 0.1 * now;
  }
}
