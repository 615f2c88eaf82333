package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.problems.coding.Preprocessing;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A model, as far as it takes to predict. It serves one request, whose rows are one episode if it has memory. */
public record Predictor(Network network, Preprocessing preprocessing, Function<Patterns, float[][]> pass) {
  /** What a block of rows takes as cells, coded inputs, outputs and kept text. */
  static final long BLOCK_BYTES = 2 << 20;

  public Predictor(Network network, Preprocessing preprocessing) {
    this(network, preprocessing, ForwardPass.outputsByBlock(network));
  }

  List<TargetOutputs> targets() {
    List<Head> heads = preprocessing.heads();
    return IntStream.range(0, heads.size())
        .mapToObj(i -> new TargetOutputs(preprocessing.targets().get(i), heads.get(i), network.logits())).toList();
  }

  Set<String> inputsUsed() {
    return Set.copyOf(InputsUsed.of(network, preprocessing));
  }

  /** By output and then by row. */
  float[][] outputs(Patterns rows) {
    return pass.apply(rows);
  }

  /** The memory that it takes to read rows and work out their outputs, a block at a time. */
  long workingBytes() {
    Wiring wiring = network.wiring();
    return 2 * BLOCK_BYTES + 4096L * wiring.nodes() + 24L * wiring.connections();
  }
}
