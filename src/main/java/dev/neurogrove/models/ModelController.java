package dev.neurogrove.models;

import dev.neurogrove.models.diagram.Diagram;
import dev.neurogrove.models.diagram.DiagramLayout;
import dev.neurogrove.models.diagram.Theme;
import dev.neurogrove.platform.memory.MemoryBudget;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/models/{id}")
@Tag(name = "Models", description = "Predictions and exports. A run's result has its model's id.")
class ModelController {

  private static final String SVG = "image/svg+xml";

  private final ModelStore models;
  private final MemoryBudget budget;

  ModelController(ModelStore models, MemoryBudget budget) {
    this.models = models;
    this.budget = budget;
  }

  @GetMapping
  @Operation(summary = "Read a model's network, preprocessing, labels and provenance")
  Model getModel(@PathVariable UUID id) {
    LoadedModel model = models.load(id);
    budget.reserve(model.bytes(), "Writing this model").untilAnswered();
    return model.document();
  }

  @GetMapping("/diagram.svg")
  @Operation(summary = "Draw a model's network")
  @ApiResponse(responseCode = "200", description = "The picture.",
      content = @Content(mediaType = SVG, schema = @Schema(type = "string", format = "binary")))
  ResponseEntity<byte[]> drawModel(@PathVariable UUID id,
      @Parameter(description = "By default, the one that suits the network.") @RequestParam(required = false)
      @Nullable DiagramLayout layout,
      @Parameter(description = "The background that it is drawn for.")
      @RequestParam(defaultValue = "light") Theme theme) {
    LoadedModel model = models.load(id);
    budget.reserve(model.bytes(), "Drawing this model").untilAnswered();
    return ResponseEntity.ok().contentType(MediaType.valueOf(SVG))
        .body(Diagram.of(model.network(), model.preprocessing(), layout, theme));
  }
}
