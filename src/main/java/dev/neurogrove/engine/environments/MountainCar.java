package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.Signal;
import java.util.List;
import java.util.Set;

/** Gymnasium's MountainCar-v0. */
final class MountainCar implements Environment {
  private static final double WALL = -1.2;
  private static final double EDGE = 0.6;
  private static final double GOAL = 0.5;
  private static final double FASTEST = 0.07;
  private static final double FORCE = 0.001;
  private static final double GRAVITY = 0.0025;

  @Override
  public String name() {
    return "mountain-car";
  }

  @Override
  public String description() {
    return "Rock a weak car out of a valley. Each step costs 1. As Gymnasium's MountainCar-v0.";
  }

  @Override
  public List<StateVariable> state() {
    return List.of(new StateVariable("position", -0.6, -0.4),
        new StateVariable("velocity", 0, 0));
  }

  @Override
  public List<Observation> observations() {
    return List.of(new Observation("position", (WALL + EDGE) / 2, (EDGE - WALL) / 2),
        new Observation("velocity", 0, FASTEST));
  }

  @Override
  public Action action() {
    return new Action.Choice("action", List.of("push left", "coast", "push right"));
  }

  @Override
  public double secondsPerStep() {
    return 1.0 / 30;
  }

  @Override
  public int maxSteps() {
    return 200;
  }

  @Override
  public double solvedAt() {
    return -110;
  }

  @Override
  public Set<Property> properties() {
    return Set.of(Property.ENDS_AT_GOAL);
  }

  @Override
  public Transition advance(Signal[] state, Signal action) {
    Signal pull = action.plus(-1).times(FORCE).minus(state[0].times(3).cos().times(GRAVITY));
    Signal free = state[1].plus(pull).clamp(-FASTEST, FASTEST);
    Signal position = state[0].plus(free).clamp(WALL, EDGE);
    Signal velocity = position.ifAbove(position.constant(WALL), free, free.clamp(0, FASTEST));
    Signal arrived = position.ifAbove(GOAL, 1, 0).times(velocity.times(-1).ifAbove(0, 0, 1));
    return new Transition(new Signal[]{position, velocity}, action.constant(-1), arrived);
  }
}
