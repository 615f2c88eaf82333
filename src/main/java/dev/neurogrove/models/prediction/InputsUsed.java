package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The cells of a row that a network's outputs depend on. */
public final class InputsUsed {
  private InputsUsed() {}

  /** As a row names them, such as "mass" or "sales_lag2", in the order of the coding. */
  public static List<String> of(Network network, Preprocessing preprocessing) {
    Set<String> used = new HashSet<>();
    preprocessing.targets().forEach(target -> used.addAll(target.keys()));
    boolean[] live = network.wiring().liveNodes();
    preprocessing.nodesByCell(Input::keys).forEach((key, nodes) -> {
      if (IntStream.of(nodes).anyMatch(node -> live[node])) {
        used.add(key);
      }
    });
    return preprocessing.inputs().stream().map(Input::key).distinct().filter(used::contains).toList();
  }
}
