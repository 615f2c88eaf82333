package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.LaneProgram;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Plays episodes of one environment. Lanes never mix, so an episode's bits depend on neither the vector width nor the
 * number of threads. It serves one caller at a time.
 */
public final class Simulator {
  /** The memory that a thread takes for each weight: its register, and its part of the circuit. */
  public static final int BYTES_PER_WEIGHT = 3 * LaneProgram.REGISTER_BYTES;
  private static final int LOOPS_KEPT = 8;
  /** A thread's share of episodes. Its lanes run empty only at the end, so a larger share wastes less. */
  private static final int EPISODES_PER_TASK = 4 * Rollouts.LANES;

  private final Environment environment;
  private final Workers workers;
  private final Map<LaneNetwork.Form, ControlLoop> loops = new HashMap<>();

  public Simulator(Environment environment, Workers workers) {
    this.environment = environment;
    this.workers = workers;
  }

  /** For each network, its episode from each start. */
  public List<List<Episode>> play(List<Network> networks, float[][] starts, int maxSteps) {
    List<Runnable> tasks = new ArrayList<>();
    List<List<Episode>> played = new ArrayList<>(networks.size());
    for (List<Network> group : CommonWiring.groups(networks)) {
      ControlLoop loop = loop(LaneNetwork.Form.of(group));
      float[][] parameters = group.stream().map(loop.network::parameters).toArray(float[][]::new);
      Episode[] episodes = new Episode[Math.multiplyExact(group.size(), starts.length)];
      int share = Math.ceilDiv(Math.ceilDiv(episodes.length, Math.max(1, episodes.length / EPISODES_PER_TASK)),
          Rollouts.LANES) * Rollouts.LANES;
      for (int first = 0; first < episodes.length; first += share) {
        int from = first;
        tasks.add(() -> new Rollouts(loop, parameters, starts, maxSteps, environment.recentSteps(), episodes)
            .play(from, Math.min(from + share, episodes.length), workers));
      }
      for (int first = 0; first < episodes.length; first += starts.length) {
        played.add(Arrays.asList(episodes).subList(first, first + starts.length));
      }
    }
    workers.forEach(tasks.size(), task -> tasks.get(task).run());
    return played;
  }

  public Environment.Player player(Network network) {
    return (starts, maxSteps) -> play(List.of(network), starts, maxSteps).getFirst();
  }

  private ControlLoop loop(LaneNetwork.Form form) {
    if (loops.size() >= LOOPS_KEPT && !loops.containsKey(form)) {
      loops.clear();
    }
    return loops.computeIfAbsent(form, _ -> new ControlLoop(environment, form, false));
  }
}
