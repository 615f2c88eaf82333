package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.Signal;
import java.util.List;
import java.util.Set;

/** Gymnasium's CartPole-v1. */
final class CartPole implements Environment {
  private static final double TRACK = 2.4;
  private static final double STEEPEST = Math.toRadians(12);
  private static final double GRAVITY = 9.8;
  private static final double POLE_MASS = 0.1;
  private static final double TOTAL_MASS = 1.1;
  private static final double HALF_POLE = 0.5;
  private static final double FORCE = 10;

  @Override
  public String name() {
    return "cart-pole";
  }

  @Override
  public String description() {
    return "Push a cart left or right to keep a pole upright. Each step earns 1. As Gymnasium's CartPole-v1.";
  }

  @Override
  public List<StateVariable> state() {
    return List.of(new StateVariable("x", -0.05, 0.05),
        new StateVariable("xVelocity", -0.05, 0.05),
        new StateVariable("angle", -0.05, 0.05),
        new StateVariable("angularVelocity", -0.05, 0.05));
  }

  @Override
  public List<Observation> observations() {
    return List.of(new Observation("x", 0, TRACK),
        new Observation("xVelocity", 0, 2),
        new Observation("angle", 0, STEEPEST),
        new Observation("angularVelocity", 0, 2));
  }

  @Override
  public Action action() {
    return new Action.Choice("action", List.of("push left", "push right"));
  }

  @Override
  public double secondsPerStep() {
    return 0.02;
  }

  @Override
  public int maxSteps() {
    return 500;
  }

  @Override
  public double solvedAt() {
    return 475;
  }

  @Override
  public Set<Property> properties() {
    return Set.of(Property.SYMMETRIC);
  }

  @Override
  public Transition advance(Signal[] state, Signal action) {
    Signal velocity = state[1];
    Signal spin = state[3];
    Signal sin = state[2].sin();
    Signal cos = state[2].cos();
    Signal force = action.times(2 * FORCE).plus(-FORCE);
    Signal push = force.plus(spin.squared().times(sin).times(POLE_MASS * HALF_POLE)).times(1 / TOTAL_MASS);
    Signal turning = sin.times(GRAVITY).minus(cos.times(push))
        .over(cos.squared().times(-POLE_MASS / TOTAL_MASS).plus(4.0 / 3).times(HALF_POLE));
    Signal acceleration = push.minus(turning.times(cos).times(POLE_MASS * HALF_POLE / TOTAL_MASS));
    double seconds = secondsPerStep();
    Signal[] next = {state[0].plus(velocity.times(seconds)), velocity.plus(acceleration.times(seconds)),
        state[2].plus(spin.times(seconds)), spin.plus(turning.times(seconds))};
    Signal failed = next[0].abs().ifAbove(TRACK, 1, 0).max(next[2].abs().ifAbove(STEEPEST, 1, 0));
    return new Transition(next, action.constant(1), failed);
  }
}
