package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The cells of a row that a network's outputs depend on. */
public final class InputsUsed {
  private InputsUsed() {}

  /** As a row names them, such as "mass" or "sales_lag2", in the order of the coding. */
  public static List<String> of(Network network, Preprocessing preprocessing) {
    return List.copyOf(nodesByKey(network, preprocessing).keySet());
  }

  /** Each with all the network inputs that are coded from it. */
  static Map<String, List<Integer>> nodesByKey(Network network, Preprocessing preprocessing) {
    Map<String, List<Integer>> nodes = new LinkedHashMap<>();
    int next = 0;
    for (Input input : preprocessing.inputs()) {
      List<Integer> own = nodes.computeIfAbsent(input.key(), _ -> new ArrayList<>());
      for (int left = input.codedNames().size(); left > 0; left--) {
        own.add(next++);
      }
    }
    boolean[] live = network.wiring().liveNodes();
    nodes.values().removeIf(own -> own.stream().noneMatch(node -> live[node]));
    return nodes;
  }
}
