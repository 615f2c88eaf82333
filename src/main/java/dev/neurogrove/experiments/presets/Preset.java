package dev.neurogrove.experiments.presets;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

@Schema(description = "A study that is ready to submit.")
record Preset(
    String name,
    String description,
    @Schema(description = "How many runs it makes as things stand.") int runs,
    @Schema(description = "Data sets that it leaves out until they are uploaded.") List<Missing> missing) {

  @Schema(name = "MissingDataset")
  record Missing(
      @Schema(description = "The name to upload it under.") String dataset,
      @Schema(description = "Why it cannot be used now.") String reason,
      String howToAdd) {}
}
