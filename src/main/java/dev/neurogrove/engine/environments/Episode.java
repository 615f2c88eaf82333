package dev.neurogrove.engine.environments;

/**
 * How an episode went.
 *
 * @param steps those taken, with the one that ended it
 * @param ended whether the task ended it, and not the limit on steps
 * @param reward the sum of its rewards; NaN if the controller's output overflowed
 * @param recentReward the same for the last {@link Environment#recentSteps} of the steps that it survived
 */
public record Episode(int steps, boolean ended, double reward, double recentReward) {

  public int survived() {
    return ended ? steps - 1 : steps;
  }
}
