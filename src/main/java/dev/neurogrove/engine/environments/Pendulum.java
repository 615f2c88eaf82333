package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.Signal;
import java.util.List;

/** Gymnasium's Pendulum-v1: a rod of 1 m and 1 kg, under a gravity of 10. */
final class Pendulum implements Environment {
  private static final double FASTEST = 8;

  @Override
  public String name() {
    return "pendulum";
  }

  @Override
  public String description() {
    return "Swing a pendulum up with a weak motor, and hold it there. Each step costs the squares of its angle, speed "
        + "and torque, weighted. As Gymnasium's Pendulum-v1.";
  }

  @Override
  public List<StateVariable> state() {
    return List.of(new StateVariable("angle", -Math.PI, Math.PI),
        new StateVariable("angularVelocity", -1, 1));
  }

  @Override
  public List<Observation> observations() {
    return List.of(new Observation("cosAngle", 0, 1),
        new Observation("sinAngle", 0, 1),
        new Observation("angularVelocity", 0, FASTEST));
  }

  @Override
  public Action action() {
    return new Action.Amount("torque", 2);
  }

  @Override
  public double secondsPerStep() {
    return 0.05;
  }

  @Override
  public int maxSteps() {
    return 200;
  }

  @Override
  public double solvedAt() {
    return -170;
  }

  @Override
  public Signal[] observe(Signal[] state) {
    return new Signal[]{state[0].cos(), state[0].sin(), state[1]};
  }

  @Override
  public Transition advance(Signal[] state, Signal torque) {
    Signal angle = state[0];
    Signal cost = angle.squared().plus(state[1].squared().times(0.1)).plus(torque.squared().times(0.001));
    Signal turning = angle.sin().times(15).plus(torque.times(3));
    Signal spin = state[1].plus(turning.times(secondsPerStep())).clamp(-FASTEST, FASTEST);
    return new Transition(new Signal[]{angle.plus(spin.times(secondsPerStep())).wrapped(), spin}, cost.times(-1), null);
  }
}
