package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.Signal;
import java.util.List;
import java.util.Set;

/** Gymnasium's Acrobot-v1. Each link has 1 m, 1 kg at its middle, and a moment of inertia of 1. */
final class Acrobot implements Environment {
  private static final double GRAVITY = 9.8;
  private static final double FASTEST_UPPER = 4 * Math.PI;
  private static final double FASTEST_LOWER = 9 * Math.PI;

  @Override
  public String name() {
    return "acrobot";
  }

  @Override
  public String description() {
    return "Swing the tip of two hanging links above a line, with a motor at the joint between them. Each step before "
        + "that costs 1. As Gymnasium's Acrobot-v1.";
  }

  @Override
  public List<StateVariable> state() {
    return List.of(new StateVariable("angle1", -0.1, 0.1),
        new StateVariable("angle2", -0.1, 0.1),
        new StateVariable("angularVelocity1", -0.1, 0.1),
        new StateVariable("angularVelocity2", -0.1, 0.1));
  }

  @Override
  public List<Observation> observations() {
    return List.of(new Observation("cosAngle1", 0, 1),
        new Observation("sinAngle1", 0, 1),
        new Observation("cosAngle2", 0, 1),
        new Observation("sinAngle2", 0, 1),
        new Observation("angularVelocity1", 0, FASTEST_UPPER),
        new Observation("angularVelocity2", 0, FASTEST_LOWER));
  }

  @Override
  public Action action() {
    return new Action.Choice("action", List.of("torque -1", "no torque", "torque +1"));
  }

  @Override
  public double secondsPerStep() {
    return 0.2;
  }

  @Override
  public int maxSteps() {
    return 500;
  }

  @Override
  public double solvedAt() {
    return -100;
  }

  @Override
  public Set<Property> properties() {
    return Set.of(Property.ENDS_AT_GOAL);
  }

  @Override
  public Signal[] observe(Signal[] state) {
    return new Signal[]{state[0].cos(), state[0].sin(), state[1].cos(), state[1].sin(), state[2], state[3]};
  }

  @Override
  public Transition advance(Signal[] state, Signal action) {
    Signal[] free = RungeKutta.step(state, secondsPerStep(), at -> slopes(at, action.plus(-1)));
    Signal[] next = {free[0].wrapped(), free[1].wrapped(), free[2].clamp(-FASTEST_UPPER, FASTEST_UPPER),
        free[3].clamp(-FASTEST_LOWER, FASTEST_LOWER)};
    Signal above = next[0].cos().plus(next[0].plus(next[1]).cos()).times(-1).ifAbove(1, 1, 0);
    return new Transition(next, above.plus(-1), above);
  }

  /** The equations of Sutton and Barto's book, with the links' sizes put in. */
  private static Signal[] slopes(Signal[] state, Signal torque) {
    Signal upperSpin = state[2];
    Signal lowerSpin = state[3];
    Signal cos = state[1].cos();
    Signal sin = state[1].sin();
    Signal inertia = cos.plus(3.5);
    Signal coupling = cos.times(0.5).plus(1.25);
    Signal lowerPull = state[0].plus(state[1]).sin().times(0.5 * GRAVITY);
    Signal upperPull = lowerSpin.times(0.5).plus(upperSpin).times(lowerSpin).times(sin).times(-1)
        .plus(state[0].sin().times(1.5 * GRAVITY)).plus(lowerPull);
    Signal share = coupling.over(inertia);
    Signal lowerTurning = torque.plus(share.times(upperPull)).minus(upperSpin.squared().times(sin).times(0.5))
        .minus(lowerPull).over(share.times(coupling).times(-1).plus(1.25));
    Signal upperTurning = coupling.times(lowerTurning).plus(upperPull).over(inertia).times(-1);
    return new Signal[]{upperSpin, lowerSpin, upperTurning, lowerTurning};
  }
}
