package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** The cells of a row that a network's outputs depend on. */
public final class InputsUsed {
  private InputsUsed() {}

  /** As a row names them, such as "mass" or "sales_lag2", in the order of the coding. */
  public static List<String> of(Network network, Preprocessing preprocessing) {
    return List.copyOf(nodesByKey(network, preprocessing).keySet());
  }

  /** Each with the network inputs that are its own. A cell that only an anchor reads may have no live one. */
  static Map<String, List<Integer>> nodesByKey(Network network, Preprocessing preprocessing) {
    Map<String, List<Integer>> nodes = new LinkedHashMap<>();
    preprocessing.inputs().forEach(input -> nodes.put(input.key(), new ArrayList<>()));
    Set<String> used = new HashSet<>();
    preprocessing.targets().forEach(target -> used.addAll(target.keys()));
    boolean[] live = network.wiring().liveNodes();
    int next = 0;
    for (Input input : preprocessing.inputs()) {
      List<Integer> own = IntStream.range(next, next + input.codedNames().size()).boxed().toList();
      next += own.size();
      Objects.requireNonNull(nodes.get(input.key())).addAll(own);
      if (own.stream().anyMatch(node -> live[node])) {
        used.addAll(input.keys());
      }
    }
    nodes.keySet().retainAll(used);
    return nodes;
  }
}
