package dev.neurogrove.models;

import dev.neurogrove.models.diagram.Diagram;
import dev.neurogrove.models.diagram.Layout;
import dev.neurogrove.models.diagram.Theme;
import dev.neurogrove.models.export.onnx.OnnxExport;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@RestController
@RequestMapping("/api/v1/models/{id}")
@Tag(name = "Models", description = "Predictions and exports. A run's result has its model's id.")
class ModelController {

  private static final String SVG = "image/svg+xml";

  private final ModelStore models;
  private final JsonMapper json;

  ModelController(ModelStore models, JsonMapper json) {
    this.models = models;
    this.json = json;
  }

  @GetMapping
  @Operation(summary = "Read a model's network, preprocessing, labels and provenance")
  Model getModel(@PathVariable UUID id) {
    return models.load(id);
  }

  @GetMapping("/model.onnx")
  @Operation(summary = "Export a model to ONNX", description = "The graph takes one tensor for each raw column, and "
      + "gives labels and scores, or numbers in the target's units.")
  @ApiResponse(responseCode = "200", description = "The ONNX file.",
      content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM_VALUE,
          schema = @Schema(type = "string", format = "binary")))
  ResponseEntity<byte[]> exportModel(@PathVariable UUID id) {
    Model model = models.load(id);
    byte[] onnx = OnnxExport.of(model.network().toNetwork(), model.preprocessing(), Map.of(
        "modelId", id.toString(),
        "provenance", json.writeValueAsString(model.provenance()),
        "preprocessing", json.writeValueAsString(model.preprocessing())));
    return ResponseEntity.ok().contentType(MediaType.APPLICATION_OCTET_STREAM)
        .header(HttpHeaders.CONTENT_DISPOSITION,
            ContentDisposition.attachment().filename("model.onnx").build().toString())
        .body(onnx);
  }

  @GetMapping("/diagram.svg")
  @Operation(summary = "Draw a model's network")
  @ApiResponse(responseCode = "200", description = "The picture.",
      content = @Content(mediaType = SVG, schema = @Schema(type = "string", format = "binary")))
  ResponseEntity<byte[]> drawModel(@PathVariable UUID id,
      @Parameter(description = "By default, the one that suits the network.") @RequestParam(required = false)
      @Nullable Layout layout,
      @RequestParam(defaultValue = "light") Theme theme) {
    Model model = models.load(id);
    return ResponseEntity.ok().contentType(MediaType.valueOf(SVG))
        .body(Diagram.of(model.network().toNetwork(), model.preprocessing(), layout, theme));
  }
}
