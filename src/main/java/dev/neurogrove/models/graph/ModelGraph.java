package dev.neurogrove.models.graph;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.models.prediction.InputsUsed;
import dev.neurogrove.problems.coding.Preprocessing;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that a model computes for one row.
 *
 * @param columns every cell that the coding knows
 * @param inputs those that the answers depend on, in the order of {@code inputsUsed}
 * @param memory what delayed connections will read in the next step; empty for most networks
 */
public record ModelGraph(List<RawInput> columns, List<RawInput> inputs, List<Decoded> answers, List<Value> memory) {

  public static ModelGraph of(Network network, Preprocessing preprocessing) {
    Codings codings = new Codings(preprocessing, InputsUsed.of(network, preprocessing));
    Neurons neurons = Neurons.of(network, codings.codedInputs());
    return new ModelGraph(codings.columns(), codings.inputs(),
        new Decodings(codings, network.logits()).of(preprocessing, neurons.outputs()), neurons.memory());
  }

  /** Scores and numbers, target after target. */
  public List<Value> outputs() {
    return answers.stream().flatMap(answer -> answer.outputs().stream()).toList();
  }

  /** The outputs, and then the memory. */
  public List<Value> results() {
    return Stream.concat(outputs().stream(), memory.stream()).toList();
  }

  public boolean hasMemory() {
    return !memory.isEmpty();
  }
}
