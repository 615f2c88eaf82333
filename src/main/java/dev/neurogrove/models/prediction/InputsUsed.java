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
    int next = 0;
    for (Input input : preprocessing.inputs()) {
      int first = next;
      next += input.codedNames().size();
      if (IntStream.range(first, next).anyMatch(node -> live[node])) {
        used.addAll(input.keys());
      }
    }
    return preprocessing.inputs().stream().map(Input::key).distinct().filter(used::contains).toList();
  }
}
