package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.Signal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A simulated task. Its physics are written once over {@link Signal}s, which stand for the values of many episodes at
 * once. {@link Environments} lists them.
 */
public interface Environment {

  /** As users name it in a problem. */
  String name();

  String description();

  List<StateVariable> state();

  List<Observation> observations();

  Action action();

  double secondsPerStep();

  /** Where an episode is cut off. */
  int maxSteps();

  /** The mean fitness over unseen starts at which the task counts as solved. */
  double solvedAt();

  /** The observations in their own units. */
  default Signal[] observe(Signal[] state) {
    return state;
  }

  /** One step under an action, which is the number of a choice or a value within its range. */
  Transition advance(Signal[] state, Signal action);

  default Set<Property> properties() {
    return Set.of();
  }

  default List<String> stateNames() {
    return state().stream().map(StateVariable::name).toList();
  }

  default List<String> observationNames() {
    return observations().stream().map(Observation::name).toList();
  }

  default boolean hasRandomStarts() {
    return state().stream().anyMatch(variable -> variable.lowestStart() < variable.highestStart());
  }

  /** For how many of an episode's last steps {@link Episode#recentReward} adds up the rewards. */
  default int recentSteps() {
    return 0;
  }

  default double fitness(Episode episode) {
    return episode.reward();
  }

  /** Whether a controller of this fitness in training has solved the task. The search never sees the given starts. */
  default boolean isSolved(Player controller, double fitness, float[][] unseenStarts) {
    return fitness >= solvedAt()
        && (!hasRandomStarts() || meanFitness(controller.play(unseenStarts, maxSteps())) >= solvedAt());
  }

  /** From how many starts of the task's own generalisation test a controller succeeds, where there is such a test. */
  default @Nullable Integer generalisation(Player controller) {
    return null;
  }

  /** NaN if the controller overflowed in any of them. */
  default double meanFitness(List<Episode> episodes) {
    double sum = 0;
    for (Episode episode : episodes) {
      sum += Double.isNaN(episode.reward()) ? Double.NaN : fitness(episode);
    }
    return sum / episodes.size();
  }

  /** An episode starts with it uniform between the two bounds. */
  record StateVariable(String name, double lowestStart, double highestStart) {}

  /** A network sees {@code (value - center) / scale}, which is mostly within ±1. */
  record Observation(String name, double center, double scale) {}

  /**
   * What a step leads to.
   *
   * @param ended 1 where the episode is over and 0 elsewhere; null if only time ends it
   */
  record Transition(Signal[] state, Signal reward, @Nullable Signal ended) {}

  /** Facts that someone who lays out a network by hand would go by. */
  enum Property {
    /** Negating the observations negates the right action, so a controller needs no biases. */
    SYMMETRIC,
    /** The observations leave out part of the state, so a controller needs memory. */
    PARTIALLY_OBSERVED,
    /** An episode that ends before its time has reached a goal. Otherwise it has failed. */
    ENDS_AT_GOAL
  }

  /** Plays episodes under one controller. */
  interface Player {
    List<Episode> play(float[][] starts, int maxSteps);
  }
}
