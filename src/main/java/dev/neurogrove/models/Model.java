package dev.neurogrove.models;

import dev.neurogrove.problems.coding.Preprocessing;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.UUID;

/** The stored document, which is also the one that users get. */
// @formatter:off
@Schema(description = "All that it takes to predict from raw rows, and where it came from.")
record Model(
    @Schema(description = "Rises when a reader of the previous version would compute something else.")
    int formatVersion,
    UUID id,
    UUID runId,
    Provenance provenance,
    @Schema(description = "The cells of a row that the answer depends on, in the order that C and tensors take them.")
    List<String> inputsUsed,
    Preprocessing preprocessing,
    NeuronList network) {
  // @formatter:on

  static final int FORMAT_VERSION = 2;
}
