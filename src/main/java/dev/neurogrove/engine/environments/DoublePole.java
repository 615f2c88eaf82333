package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.Signal;
import java.util.List;
import java.util.Set;

/** Two poles on a cart of 1 kg, after Wieland (1991), with the settings of Gomez, Schmidhuber and Miikkulainen (2008). */
class DoublePole implements Environment {
  static final int STEPS_TO_SOLVE = 100_000;
  private static final double TRACK = 2.4;
  private static final double STEEPEST = Math.toRadians(36);
  private static final double LEAN = Math.toRadians(4);
  private static final double GRAVITY = 9.8;
  private static final double TRACK_FRICTION = 0.0005;
  private static final double HINGE_FRICTION = 0.000002;
  private static final double[] MASSES = {0.1, 0.01};
  private static final double[] HALF_LENGTHS = {0.5, 0.05};

  private static final int GENERALISATION_STEPS = 1000;
  /** The generalisation test starts the cart and the long pole at each mix of these shares of their ranges. */
  private static final double[] SHARES = {0.05, 0.25, 0.5, 0.75, 0.95};
  private static final double[] RANGES = {2.16, 1.35, Math.toRadians(3.6), Math.toRadians(8.6)};

  @Override
  public String name() {
    return "double-pole";
  }

  @Override
  public String description() {
    return "Keep a long and a short pole upright on one cart. Fitness is the steps survived.";
  }

  @Override
  public List<StateVariable> state() {
    return List.of(new StateVariable("x", 0, 0),
        new StateVariable("xVelocity", 0, 0),
        new StateVariable("angle1", LEAN, LEAN),
        new StateVariable("angularVelocity1", 0, 0),
        new StateVariable("angle2", 0, 0),
        new StateVariable("angularVelocity2", 0, 0));
  }

  @Override
  public List<Observation> observations() {
    return List.of(new Observation("x", 0, TRACK),
        new Observation("xVelocity", 0, 2),
        new Observation("angle1", 0, STEEPEST),
        new Observation("angularVelocity1", 0, 2),
        new Observation("angle2", 0, STEEPEST),
        new Observation("angularVelocity2", 0, 2));
  }

  @Override
  public Action action() {
    return new Action.Amount("force", 10);
  }

  @Override
  public double secondsPerStep() {
    return 0.02;
  }

  @Override
  public int maxSteps() {
    return STEPS_TO_SOLVE;
  }

  @Override
  public double solvedAt() {
    return STEPS_TO_SOLVE;
  }

  @Override
  public Set<Property> properties() {
    return Set.of(Property.SYMMETRIC);
  }

  @Override
  public Transition advance(Signal[] state, Signal force) {
    Signal[] next = state;
    for (int half = 0; half < 2; half++) {
      next = RungeKutta.step(next, secondsPerStep() / 2, at -> slopes(at, force));
    }
    // Written so that NaN fails too.
    Signal standing = next[0].abs().times(-1).ifAbove(-TRACK, 1, 0)
        .times(next[2].abs().max(next[4].abs()).times(-1).ifAbove(-STEEPEST, 1, 0));
    return new Transition(next, standing, standing.times(-1).plus(1));
  }

  private static Signal[] slopes(Signal[] state, Signal force) {
    Signal velocity = state[1];
    // The sign of the velocity, which is 0 at rest.
    Signal push = force.minus(velocity.times(1e30).clamp(-1, 1).times(TRACK_FRICTION));
    Signal mass = force.constant(1 + MASSES[0] + MASSES[1]);
    Signal[] sines = {state[2].sin(), state[4].sin()};
    Signal[] cosines = {state[2].cos(), state[4].cos()};
    Signal[] pulls = new Signal[2];
    for (int pole = 0; pole < 2; pole++) {
      Signal spin = state[3 + 2 * pole];
      double moment = MASSES[pole] * HALF_LENGTHS[pole];
      pulls[pole] = spin.times(HINGE_FRICTION / moment).minus(sines[pole].times(GRAVITY));
      push = push.plus(spin.squared().times(sines[pole]).times(moment))
          .plus(cosines[pole].times(pulls[pole]).times(0.75 * MASSES[pole]));
      mass = mass.minus(cosines[pole].squared().times(0.75 * MASSES[pole]));
    }
    Signal acceleration = push.over(mass);
    Signal[] slopes = {velocity, acceleration, state[3], acceleration, state[5], acceleration};
    for (int pole = 0; pole < 2; pole++) {
      slopes[3 + 2 * pole] = acceleration.times(cosines[pole]).plus(pulls[pole]).times(-0.75 / HALF_LENGTHS[pole]);
    }
    return slopes;
  }

  @Override
  public Integer generalisation(Player controller) {
    float[][] starts = new float[625][state().size()];
    for (int start = 0; start < starts.length; start++) {
      for (int variable = 0, digits = start; variable < RANGES.length; variable++, digits /= SHARES.length) {
        starts[start][variable] = (float) ((2 * SHARES[digits % SHARES.length] - 1) * RANGES[variable]);
      }
    }
    return (int) controller.play(starts, GENERALISATION_STEPS).stream().filter(episode -> !episode.ended()).count();
  }
}
