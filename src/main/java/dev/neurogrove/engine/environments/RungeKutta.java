package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.Signal;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** The classical method of fourth order. */
final class RungeKutta {

  private RungeKutta() {}

  static Signal[] step(Signal[] state, double seconds, UnaryOperator<Signal[]> slopes) {
    Signal[] k1 = slopes.apply(state);
    Signal[] k2 = slopes.apply(moved(state, k1, seconds / 2));
    Signal[] k3 = slopes.apply(moved(state, k2, seconds / 2));
    Signal[] k4 = slopes.apply(moved(state, k3, seconds));
    return moved(state, moved(moved(k1, k4, 1), moved(k2, k3, 1), 2), seconds / 6);
  }

  private static Signal[] moved(Signal[] from, Signal[] direction, double distance) {
    Signal[] moved = new Signal[from.length];
    Arrays.setAll(moved, i -> from[i].plus(direction[i].times(distance)));
    return moved;
  }
}
