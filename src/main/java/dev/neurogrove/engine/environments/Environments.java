package dev.neurogrove.engine.environments;

import java.util.List;
import java.util.Optional;

/** Every environment. One more line here makes a new one known to the API and to the tests. */
public final class Environments {
  public static final List<Environment> ALL = List.of(
      new CartPole(),
      new Acrobot(),
      new MountainCar(),
      new Pendulum(),
      new DoublePole(),
      new DoublePoleWithoutVelocities());

  private Environments() {}

  public static Optional<Environment> named(String name) {
    return ALL.stream().filter(environment -> environment.name().equals(name)).findFirst();
  }
}
