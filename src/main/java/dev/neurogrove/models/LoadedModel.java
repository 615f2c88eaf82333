package dev.neurogrove.models;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.models.prediction.InputsUsed;
import dev.neurogrove.problems.coding.Preprocessing;
import java.util.UUID;

/** A model with its network in the engine's form. Requests share it, and none changes it. */
public record LoadedModel(int formatVersion, UUID id, UUID runId, Provenance provenance, Preprocessing preprocessing,
    Network network) {

  /** Its weight and its source. */
  private static final long CONNECTION_BYTES = 8;
  private static final long NODE_BYTES = 200;
  /** Its name, its rule and its place in the provenance. */
  private static final long COLUMN_BYTES = 500;
  private static final long WORD_BYTES = 150;

  static LoadedModel of(Model document) {
    return new LoadedModel(document.formatVersion(), document.id(), document.runId(), document.provenance(),
        document.preprocessing(), document.network().toNetwork());
  }

  Model document() {
    return new Model(formatVersion, id, runId, provenance, InputsUsed.of(network, preprocessing), preprocessing,
        NeuronList.of(network));
  }

  /** Roughly the memory that it holds. */
  long bytes() {
    Wiring wiring = network.wiring();
    long words = preprocessing.inputs().stream().flatMap(input -> input.categories().stream())
        .mapToLong(word -> WORD_BYTES + word.length()).sum();
    return CONNECTION_BYTES * wiring.connections() + NODE_BYTES * wiring.nodes()
        + COLUMN_BYTES * preprocessing.source().columns().size() + words;
  }
}
