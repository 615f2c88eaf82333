package dev.neurogrove.models;

import ai.onnx.proto.OnnxMl.ModelProto;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.models.export.onnx.OnnxExport;
import dev.neurogrove.models.graph.Decoded;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.RawInput;
import dev.neurogrove.platform.memory.MemoryBudget;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@RestController
@RequestMapping("/api/v1/models/{id}")
@Tag(name = "Models")
class ExportController {

  /** A weight in the graph and in the file. */
  private static final long WEIGHT_BYTES = 14;
  /** A value in the graph with all that a printer notes of it. */
  private static final long VALUE_BYTES = 600;
  /** A category's pattern and its node in ONNX. */
  private static final long CATEGORY_BYTES = 2000;

  private final ModelStore models;
  private final MemoryBudget budget;
  private final JsonMapper json;

  ExportController(ModelStore models, MemoryBudget budget, JsonMapper json) {
    this.models = models;
    this.budget = budget;
    this.json = json;
  }

  enum OnnxInputs {
    @JsonProperty("columns")
    COLUMNS,
    @JsonProperty("tensor")
    TENSOR
  }

  @GetMapping("/model.onnx")
  @Operation(summary = "Export a model to ONNX")
  @ApiResponse(responseCode = "200", description = "The ONNX file.",
      content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM_VALUE,
          schema = @Schema(type = "string", format = "binary")))
  void exportModel(@PathVariable UUID id,
      @Parameter(description = "`columns` takes one tensor for each raw column, text included, and gives labels. "
          + "`tensor` takes one matrix of floats in the order of `inputsUsed` and gives another, in plain operators.")
      @RequestParam(defaultValue = "columns") OnnxInputs inputs,
      HttpServletResponse response) throws IOException {
    LoadedModel model = models.load(id);
    ModelGraph graph = graphOf(model);
    ModelProto file = switch (inputs) {
      case COLUMNS -> OnnxExport.ofColumns(graph, Map.of(
          "modelId", id.toString(),
          "provenance", json.writeValueAsString(model.provenance()),
          "preprocessing", json.writeValueAsString(model.preprocessing())));
      case TENSOR -> OnnxExport.ofTensor(graph, Map.of(
          "modelId", id.toString(),
          "inputs", json.writeValueAsString(graph.inputs().stream().map(ExportController::describe).toList()),
          "outputs", json.writeValueAsString(graph.answers().stream().map(ExportController::describe).toList())));
    };
    response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
    response.setContentLength(file.getSerializedSize());
    name(response, ContentDisposition.attachment(), id, inputs == OnnxInputs.TENSOR ? "_tensor.onnx" : ".onnx");
    file.writeTo(response.getOutputStream());
  }

  private static Map<String, ?> describe(RawInput input) {
    return input.kind() == RawInput.Kind.CATEGORY
        ? Map.of("name", input.name(), "categories", input.categories())
        : Map.of("name", input.name());
  }

  private static Map<String, ?> describe(Decoded answer) {
    return answer instanceof Decoded.Label label
        ? Map.of("name", label.name(), "labels", label.labels())
        : Map.of("name", answer.name());
  }

  private ModelGraph graphOf(LoadedModel model) {
    Wiring wiring = model.network().wiring();
    WeightFunction[] functions = model.network().weightFunctions();
    long values = 3L * wiring.nodes();
    for (int neuron = 0; neuron < functions.length; neuron++) {
      values += functions[neuron].isSum() ? 0 : wiring.fanIn(neuron);
    }
    long categories = model.preprocessing().inputs().stream().mapToLong(input -> input.categories().size()).sum();
    budget.reserve(WEIGHT_BYTES * wiring.connections() + VALUE_BYTES * values + CATEGORY_BYTES * categories,
        "Exporting this model").untilAnswered();
    return ModelGraph.of(model.network(), model.preprocessing());
  }

  /** The start of the id tells two models apart, and the underscore lets Python import the file. */
  private static void name(HttpServletResponse response, ContentDisposition.Builder disposition, UUID id, String end) {
    response.setHeader(HttpHeaders.CONTENT_DISPOSITION,
        disposition.filename("model_" + id.toString().substring(0, 8) + end).build().toString());
  }
}
