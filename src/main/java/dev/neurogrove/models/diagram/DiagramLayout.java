package dev.neurogrove.models.diagram;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;

@Schema(description = "`layers`: a column for each layer, and a line for each connection. `cascade`: a step for each "
    + "neuron, and a mark for each connection where the source's row meets the neuron's column.")
public enum DiagramLayout {

  @JsonProperty("layers")
  LAYERS,

  @JsonProperty("cascade")
  CASCADE
}
