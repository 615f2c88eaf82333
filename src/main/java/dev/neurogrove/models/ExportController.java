package dev.neurogrove.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.onnx.proto.OnnxMl.ModelProto;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.neurogrove.models.export.c.CFile;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.constraints.Pattern;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/models/{id}")
@Tag(name = "Models")
class ExportController {

  private static final String TEXT = "text/plain;charset=UTF-8";

  private final ModelStore models;
  private final Exports exports;

  ExportController(ModelStore models, Exports exports) {
    this.models = models;
    this.exports = exports;
  }

  enum OnnxInputs {
    @JsonProperty("columns")
    COLUMNS,
    @JsonProperty("tensor")
    TENSOR
  }

  enum CNumbers {
    @JsonProperty("float")
    FLOAT,
    @JsonProperty("fixed")
    FIXED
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
    boolean tensor = inputs == OnnxInputs.TENSOR;
    ModelProto file = tensor ? exports.onnxOfTensor(model) : exports.onnxOfColumns(model);
    response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
    response.setContentLength(file.getSerializedSize());
    name(response, ContentDisposition.attachment(), id, tensor ? "_tensor.onnx" : ".onnx");
    file.writeTo(response.getOutputStream());
  }

  @GetMapping("/model.c")
  @Operation(summary = "Export a model as one C99 file", description = "Its opening comment lists its inputs, outputs "
      + "and memory. A model that cannot be held in fixed point is refused with 409 and the reason.")
  @ApiResponse(responseCode = "200", description = "The C file.",
      content = @Content(mediaType = MediaType.TEXT_PLAIN_VALUE, schema = @Schema(type = "string")))
  void exportC(@PathVariable UUID id,
      @Parameter(description = "`fixed` uses integers alone, for chips with no floating-point unit.")
      @RequestParam(defaultValue = "float") CNumbers numbers,
      @Parameter(description = "Begins every name in the file, as in `model_predict`.")
      @RequestParam(defaultValue = "model") @Pattern(regexp = CFile.PREFIXES,
          message = "must be a letter and then up to 39 letters, digits or underscores") String name,
      HttpServletResponse response) throws IOException {
    LoadedModel model = models.load(id);
    boolean fixed = numbers == CNumbers.FIXED;
    Consumer<Writer> file = fixed ? exports.fixedC(model, name) : exports.floatC(model, name);
    response.setContentType(TEXT);
    name(response, ContentDisposition.attachment(), id, fixed ? "_fixed.c" : ".c");
    Writer out = new OutputStreamWriter(response.getOutputStream(), UTF_8);
    try {
      file.accept(out);
    } catch (UncheckedIOException clientLeft) {
      throw clientLeft.getCause();
    }
    out.flush();
  }

  @GetMapping("/formula")
  @Operation(summary = "Write a model as equations", description = "In the table's own columns and units, for networks "
      + "of up to 100,000 connections.")
  @ApiResponse(responseCode = "200", description = "The formula.",
      content = @Content(mediaType = MediaType.TEXT_PLAIN_VALUE, schema = @Schema(type = "string")))
  void exportFormula(@PathVariable UUID id,
      @Parameter(description = "`python` is a module that defines `predict(row)` on a dict, and imports only `math`.")
      @RequestParam(defaultValue = "text") FormulaFormat format,
      HttpServletResponse response) throws IOException {
    String formula = exports.formula(models.load(id), format);
    response.setContentType(TEXT);
    name(response, ContentDisposition.inline(), id, format.extension);
    response.getOutputStream().write(formula.getBytes(UTF_8));
  }

  /** The start of the id tells two models apart, and the underscore lets Python import the file. */
  private static void name(HttpServletResponse response, ContentDisposition.Builder disposition, UUID id, String end) {
    response.setHeader(HttpHeaders.CONTENT_DISPOSITION,
        disposition.filename("model_" + id.toString().substring(0, 8) + end).build().toString());
  }
}
