package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;

/** One of the first teachers, which are spread over what different tables need. */
record Founder(HiddenFunction function, int depth, float slope, Habits habits) {

  static final List<Founder> ALL = List.of(
      new Founder(HiddenFunction.RECTIFIER, 2, 1, Habits.of(false, 0.1, 0)),
      new Founder(HiddenFunction.RECTIFIER, 2, 1, Habits.of(false, 1, 0)),
      new Founder(HiddenFunction.RECTIFIER, 2, 1, Habits.of(false, 1, 2)),
      new Founder(HiddenFunction.RECTIFIER, 1, 1, Habits.of(false, 0.3, 0)),
      new Founder(HiddenFunction.RECTIFIER, 1, 1, Habits.of(false, 3, 1)),
      new Founder(HiddenFunction.TANH, 1, 1, Habits.of(false, 1, 2)),
      new Founder(HiddenFunction.TANH, 2, 1, Habits.of(false, 0.3, 0)),
      new Founder(HiddenFunction.TANH, 2, 1, Habits.of(true, 0.003, 0)),
      new Founder(HiddenFunction.GAUSSIAN, 1, 1, Habits.of(false, 0.3, 1)),
      new Founder(HiddenFunction.GAUSSIAN, 2, 2, Habits.of(false, 0.1, 0)),
      new Founder(HiddenFunction.SINE, 1, 4, Habits.of(false, 0.1, 0)),
      new Founder(HiddenFunction.RECTIFIER, 0, 1, Habits.of(true, 1, 1)));

  /** Levenberg-Marquardt affords this share of the connections that Adam does. */
  private static final double SECOND_ORDER_SHARE = 0.1;

  Blueprint blueprint(Setting setting, double affordableConnections, RandomStream random) {
    NodeFunction allowed = setting.arm().nodeFunctions().contains(function)
        ? function.function()
        : setting.randomFunction(random);
    double share = habits.secondOrder() && depth > 0 ? SECOND_ORDER_SHARE : 1;
    return Blueprint.fitting(affordableConnections * share, allowed, depth, slope, setting);
  }
}
