package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.environments.Environment.StateVariable;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;

/** Draws the states in which episodes start, as {@code [episode][variable]}. */
public final class Starts {

  private Starts() {}

  /** Each by itself, as the task defines them. */
  public static float[][] independent(Environment environment, int episodes, RandomStream random) {
    float[][] starts = new float[episodes][];
    for (int episode = 0; episode < episodes; episode++) {
      starts[episode] = spread(environment, 1, random)[0];
    }
    return starts;
  }

  /** A Latin hypercube: each start is as likely as ever, but together they cover each range, so their mean is steadier. */
  public static float[][] spread(Environment environment, int episodes, RandomStream random) {
    List<StateVariable> state = environment.state();
    float[][] starts = new float[episodes][state.size()];
    for (int i = 0; i < state.size(); i++) {
      StateVariable variable = state.get(i);
      int[] strata = random.permutation(episodes);
      for (int episode = 0; episode < episodes; episode++) {
        double share = (strata[episode] + random.nextDouble()) / episodes;
        starts[episode][i] =
            (float) (variable.lowestStart() + share * (variable.highestStart() - variable.lowestStart()));
      }
    }
    return starts;
  }
}
