package dev.neurogrove.models;

import dev.neurogrove.engine.network.Network;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

@Schema(description = "How many neurons use each function. Hidden and output neurons count, unless no output "
    + "depends on them.")
public record FunctionCounts(Map<String, Integer> weightFunctions, Map<String, Integer> nodeFunctions) {

  static FunctionCounts of(Network network) {
    FunctionCounts counts = new FunctionCounts(new TreeMap<>(), new TreeMap<>());
    boolean[] live = network.wiring().liveNodes();
    for (int neuron = 0; neuron < network.wiring().neurons(); neuron++) {
      if (live[network.wiring().inputs() + neuron]) {
        counts.weightFunctions.merge(network.weightFunctions()[neuron].label(), 1, Integer::sum);
        counts.nodeFunctions.merge(network.nodeFunctions()[neuron].label(), 1, Integer::sum);
      }
    }
    return counts;
  }

  public static FunctionCounts sum(Collection<FunctionCounts> parts) {
    FunctionCounts sum = new FunctionCounts(new TreeMap<>(), new TreeMap<>());
    for (FunctionCounts part : parts) {
      part.weightFunctions.forEach((label, count) -> sum.weightFunctions.merge(label, count, Integer::sum));
      part.nodeFunctions.forEach((label, count) -> sum.nodeFunctions.merge(label, count, Integer::sum));
    }
    return sum;
  }
}
