package dev.neurogrove.experiments.presets;

import dev.neurogrove.experiments.ExperimentSpec;
import dev.neurogrove.platform.web.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/presets")
@Tag(name = "Presets", description = "The papers' studies, ready to submit.")
class PresetController {

  private final Presets presets;

  PresetController(Presets presets) {
    this.presets = presets;
  }

  @GetMapping
  @Operation(summary = "List the presets, with any data that they still lack")
  Page<Preset> listPresets() {
    return new Page<>(presets.list(), null);
  }

  @GetMapping("/{name}")
  @Operation(summary = "Get a preset as a body for POST /experiments")
  @ApiResponse(responseCode = "200", description = "The experiment, less any problem whose data is missing.",
      content = @Content(schema = @Schema(implementation = ExperimentSpec.class)))
  JsonNode getPreset(@PathVariable
  @Parameter(description = "One of those that are listed.", example = "neural-diversity") String name) {
    return presets.body(name);
  }
}
