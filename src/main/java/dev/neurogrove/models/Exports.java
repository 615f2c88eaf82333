package dev.neurogrove.models;

import ai.onnx.proto.OnnxMl.ModelProto;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.network.Footprint;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.models.export.c.CFile;
import dev.neurogrove.models.export.c.FixedC;
import dev.neurogrove.models.export.c.FloatC;
import dev.neurogrove.models.export.fixed.FixedPoint;
import dev.neurogrove.models.export.fixed.NotFixable;
import dev.neurogrove.models.export.formula.LatexFormula;
import dev.neurogrove.models.export.formula.PythonFormula;
import dev.neurogrove.models.export.formula.TextFormula;
import dev.neurogrove.models.export.onnx.OnnxExport;
import dev.neurogrove.models.graph.Decoded;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.RawInput;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.table.Part;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Prints a model in each form, within the node's memory. What it reserves is held until the request is answered. */
@Service
class Exports {

  /** A formula and fixed point are for small networks, and take an object or two for each connection. */
  static final int MOST_SMALL_CONNECTIONS = 100_000;
  private static final long SMALL_CONNECTION_BYTES = 300;
  /** A weight in the graph and in the file. */
  private static final long WEIGHT_BYTES = 14;
  /** A value in the graph with all that a printer notes of it. */
  private static final long VALUE_BYTES = 600;
  /** A category's pattern and its node in ONNX. */
  private static final long CATEGORY_BYTES = 2000;
  private static final String PURPOSE = "Exporting this model";

  private final RunExamples examples;
  private final MemoryBudget budget;
  private final JsonMapper json;

  Exports(RunExamples examples, MemoryBudget budget, JsonMapper json) {
    this.examples = examples;
    this.budget = budget;
    this.json = json;
  }

  ModelProto onnxOfColumns(LoadedModel model) {
    return OnnxExport.ofColumns(graphOf(model), Map.of(
        "modelId", model.id().toString(),
        "provenance", json.writeValueAsString(model.provenance()),
        "preprocessing", json.writeValueAsString(model.preprocessing())));
  }

  ModelProto onnxOfTensor(LoadedModel model) {
    ModelGraph graph = graphOf(model);
    return OnnxExport.ofTensor(graph, Map.of(
        "modelId", model.id().toString(),
        "inputs", json.writeValueAsString(graph.inputs().stream().map(Exports::describe).toList()),
        "outputs", json.writeValueAsString(graph.answers().stream().map(Exports::describe).toList())));
  }

  /** Anything that could refuse it is done before it is written. */
  Consumer<Writer> floatC(LoadedModel model, String prefix) {
    ModelGraph graph = graphOf(model);
    return out -> FloatC.write(new CFile(graph, prefix, origin(model), out), size(model));
  }

  Consumer<Writer> fixedC(LoadedModel model, String prefix) {
    ModelGraph graph = smallGraphOf(model, "Fixed point");
    try (Reservation _ = budget.reserve(RunExamples.BYTES, PURPOSE)) {
      FixedPoint fixed =
          FixedPoint.of(graph, examples.of(model, graph, Part.TRAIN), examples.of(model, graph, Part.TEST));
      return out -> FixedC.write(new CFile(graph, prefix, origin(model), out), fixed, size(model));
    } catch (NotFixable refusal) {
      throw ApiException.conflict("This model cannot be held in fixed point: " + refusal.getMessage()
          + ". Its C in floats has no such limit.");
    }
  }

  String formula(LoadedModel model, FormulaFormat format) {
    ModelGraph graph = smallGraphOf(model, "A formula");
    return switch (format) {
      case TEXT -> new TextFormula(graph).print();
      case LATEX -> new LatexFormula(graph).print();
      case PYTHON -> new PythonFormula(graph).print(origin(model));
    };
  }

  private ModelGraph smallGraphOf(LoadedModel model, String form) {
    int connections = model.network().wiring().connections();
    if (connections > MOST_SMALL_CONNECTIONS) {
      throw ApiException.tooLarge(form + " is for networks of up to "
          + Texts.count(MOST_SMALL_CONNECTIONS, "connection")
          + ", and this one has " + Texts.count(connections, "connection") + ". C in floats and ONNX take any size.");
    }
    return graphOf(model, SMALL_CONNECTION_BYTES);
  }

  private ModelGraph graphOf(LoadedModel model) {
    return graphOf(model, WEIGHT_BYTES);
  }

  private ModelGraph graphOf(LoadedModel model, long connectionBytes) {
    Wiring wiring = model.network().wiring();
    WeightFunction[] functions = model.network().weightFunctions();
    long values = 3L * wiring.nodes();
    for (int neuron = 0; neuron < functions.length; neuron++) {
      values += functions[neuron].isSum() ? 0 : wiring.fanIn(neuron);
    }
    long categories = model.preprocessing().inputs().stream().mapToLong(input -> input.categories().size()).sum();
    budget.reserve(connectionBytes * wiring.connections() + VALUE_BYTES * values + CATEGORY_BYTES * categories, PURPOSE)
        .untilAnswered();
    return ModelGraph.of(model.network(), model.preprocessing());
  }

  private static Map<String, String> origin(LoadedModel model) {
    Provenance provenance = model.provenance();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("model", model.id().toString());
    facts.put("run", model.runId().toString());
    facts.put("problem", String.valueOf(provenance.ofProblem("name")));
    facts.put("algorithm", String.valueOf(provenance.arm() instanceof Map<?, ?> arm ? arm.get("algorithm") : null));
    facts.put("seed", Long.toString(provenance.seed()));
    facts.put("repetition", Integer.toString(provenance.repetition()));
    if (provenance.dataHash() != null) {
      facts.put("data hash", provenance.dataHash());
    }
    facts.put("engine", provenance.engineVersion());
    return facts;
  }

  private static String size(LoadedModel model) {
    Wiring wiring = model.network().wiring();
    Footprint footprint = Footprint.of(wiring);
    return "The network has %s, takes %s, and counts as %s against maxBytes.".formatted(
        Texts.count(wiring.connections(), "connection"), Texts.count(footprint.operations(), "operation"),
        Texts.count(footprint.bytes(), "byte"));
  }

  private static Map<String, ?> describe(RawInput input) {
    Map<String, Object> fields = new LinkedHashMap<>(Map.of("name", input.name()));
    fields.put("type", input.kind().name().toLowerCase(Locale.ROOT));
    if (input.kind() == RawInput.Kind.CATEGORY) {
      fields.put("categories", input.categories());
    }
    return fields;
  }

  private static Map<String, ?> describe(Decoded answer) {
    Map<String, Object> fields = new LinkedHashMap<>(Map.of("name", answer.name()));
    if (answer instanceof Decoded.Label label) {
      fields.put("labels", label.labels());
    }
    return fields;
  }
}
