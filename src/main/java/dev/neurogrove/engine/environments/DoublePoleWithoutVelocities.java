package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.Signal;
import java.util.List;
import java.util.Set;

/** The double pole seen by its positions alone, with the fitness and the tests of Gruau, Whitley and Pyeatt (1996). */
final class DoublePoleWithoutVelocities extends DoublePole {
  private static final int STARTS_TO_SOLVE = 200;

  @Override
  public String name() {
    return "double-pole-no-velocities";
  }

  @Override
  public String description() {
    return "The double pole with no velocity observed, so that a controller needs memory. Fitness is Gruau's, which "
        + "rewards lasting 1,000 steps and coming to rest. It is solved by lasting 100,000 steps, and 1,000 steps from "
        + "200 of 625 other starts.";
  }

  @Override
  public List<Observation> observations() {
    List<Observation> all = super.observations();
    return List.of(all.get(0), all.get(2), all.get(4));
  }

  @Override
  public Signal[] observe(Signal[] state) {
    return new Signal[]{state[0], state[2], state[4]};
  }

  @Override
  public int maxSteps() {
    return 1000;
  }

  @Override
  public Set<Property> properties() {
    return Set.of(Property.SYMMETRIC, Property.PARTIALLY_OBSERVED);
  }

  /** The reward is minus the unrest of the cart and the long pole. */
  @Override
  public Transition advance(Signal[] state, Signal force) {
    Transition moved = super.advance(state, force);
    Signal[] next = moved.state();
    Signal unrest = next[0].abs().plus(next[1].abs()).plus(next[2].abs()).plus(next[3].abs());
    return new Transition(next, unrest.times(-1), moved.ended());
  }

  @Override
  public int recentSteps() {
    return 100;
  }

  @Override
  public double fitness(Episode episode) {
    double calm = episode.survived() < recentSteps() ? 0 : 0.75 / Math.max(-episode.recentReward(), 1e-9);
    return 0.1 * episode.survived() / maxSteps() + 0.9 * calm;
  }

  /** The three tests go from the quickest to the slowest. */
  @Override
  public boolean isSolved(Player controller, double fitness, float[][] unseenStarts) {
    float[][] start = {unseenStarts[0]};
    return !controller.play(start, maxSteps()).getFirst().ended() && generalisation(controller) >= STARTS_TO_SOLVE
        && !controller.play(start, STEPS_TO_SOLVE).getFirst().ended();
  }
}
