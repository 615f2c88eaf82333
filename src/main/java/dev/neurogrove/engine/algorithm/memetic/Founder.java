package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;

/**
 * One of the first teachers, which are spread over what different tables need.
 *
 * @param size its connections as a multiple of the usual number; with equal work, a larger one takes fewer steps
 */
record Founder(HiddenFunction function, int depth, float slope, double size, Habits habits) {

  private static final double WIDE = 2.5;
  private static final double NARROW = 0.15;

  static final List<Founder> ALL = List.of(
      new Founder(HiddenFunction.RECTIFIER, 2, 1, 1, Habits.of(false, 0.1, 0)),
      new Founder(HiddenFunction.RECTIFIER, 2, 1, WIDE, Habits.of(false, 0.5, 0).withRateTimes(0.5)),
      new Founder(HiddenFunction.RECTIFIER, 2, 1, 1, Habits.of(false, 1, 2)),
      new Founder(HiddenFunction.RECTIFIER, 1, 1, WIDE, Habits.of(false, 0.1, 0).withRateTimes(0.5)),
      new Founder(HiddenFunction.RECTIFIER, 1, 1, 1, Habits.of(false, 3, 1)),
      new Founder(HiddenFunction.TANH, 1, 1, 1, Habits.of(false, 1, 2)),
      new Founder(HiddenFunction.TANH, 2, 1, 1, Habits.of(false, 0.2, 1)),
      new Founder(HiddenFunction.TANH, 2, 1, NARROW, Habits.of(true, 0.003, 0)),
      new Founder(HiddenFunction.GAUSSIAN, 1, 0.7f, WIDE, Habits.of(false, 0.3, 1).withRateTimes(0.5)),
      new Founder(HiddenFunction.GAUSSIAN, 2, 2.5f, 1, Habits.of(false, 0.1, 0)),
      new Founder(HiddenFunction.GAUSSIAN, 2, 1, 1, Habits.of(false, 0.1, 0)),
      new Founder(HiddenFunction.SINE, 2, 1.5f, 1, Habits.of(false, 0.03, 0)),
      new Founder(HiddenFunction.SINE, 1, 4, 1, Habits.of(false, 0.1, 0)),
      new Founder(HiddenFunction.RECTIFIER, 0, 1, 1, Habits.of(true, 1, 1)));

  Blueprint blueprint(Setting setting, double usualConnections, RandomStream random) {
    NodeFunction allowed = setting.arm().nodeFunctions().contains(function)
        ? function.function()
        : setting.randomFunction(random);
    return Blueprint.fitting(usualConnections * size, allowed, depth, slope, setting);
  }
}
