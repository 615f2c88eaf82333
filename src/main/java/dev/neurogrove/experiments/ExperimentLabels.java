package dev.neurogrove.experiments;

import dev.neurogrove.platform.web.FieldError;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "What can be changed of an experiment. What is left out stays.")
record ExperimentLabels(@Size(min = 1, max = ExperimentSpec.MAX_NAME_LENGTH) @Nullable String name,
    @Schema(description = "They replace those that it has.") @Size(
        max = ExperimentSpec.MAX_TAGS) @Nullable List<@NotBlank @Size(
            max = ExperimentSpec.MAX_TAG_LENGTH) String> tags) {

  List<FieldError> objections() {
    List<FieldError> errors = new ArrayList<>(Names.objections("name", name));
    for (int index = 0; tags != null && index < tags.size(); index++) {
      errors.addAll(Names.objections("tags[" + index + "]", tags.get(index)));
    }
    return errors;
  }
}
