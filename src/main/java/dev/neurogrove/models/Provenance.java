package dev.neurogrove.models;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The problem and the arm are anything that is written as a JSON object, and are read back as maps. */
@Schema(description = "What made a model. The same problem, arm, seed and repetition make it again.")
public record Provenance(
    @Schema(description = "The resolved problem, as in the experiment's spec.", types = "object") Object problem,
    @Schema(description = "The resolved arm, as in the experiment's spec.", types = "object") Object arm,
    @Schema(description = "The experiment's seed.") long seed,
    int repetition,
    @Schema(description = "The content hash of the data set, for a table.") @Nullable String dataHash,
    String engineVersion) {

  /** A field of a problem that has been read back, or null. */
  @Nullable
  Object ofProblem(String field) {
    return problem instanceof Map<?, ?> fields ? fields.get(field) : null;
  }
}
