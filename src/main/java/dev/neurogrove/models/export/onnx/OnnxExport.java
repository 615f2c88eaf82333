package dev.neurogrove.models.export.onnx;

import static dev.neurogrove.models.export.onnx.OnnxGraph.attribute;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.neurogrove.models.export.onnx.Vectorizer.Matrix;
import dev.neurogrove.models.export.onnx.Vectorizer.Place;
import dev.neurogrove.models.graph.Decoded;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.Operation;
import dev.neurogrove.models.graph.RawInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** A model as ONNX. With memory it has one more input and one more output, and each row is an episode of its own. */
public final class OnnxExport {

  private record Versions(int operatorSet, int fileFormat) {}

  /** The first with RegexFullMatch. */
  private static final Versions FOR_COLUMNS = new Versions(20, 9);
  /** Old enough for most runtimes and converters. */
  private static final Versions FOR_TENSOR = new Versions(13, 7);

  private final ModelGraph model;
  private final OnnxGraph graph;
  private final String stateName;

  private OnnxExport(ModelGraph model, List<String> inputNames) {
    this.model = model;
    String free = "state";
    while (inputNames.contains(free)) {
      free += "_";
    }
    stateName = free;
    List<String> taken = new ArrayList<>(inputNames);
    taken.add(stateName);
    graph = new OnnxGraph(taken);
  }

  /** From one tensor for each raw column, text included, to labels, scores and numbers. */
  public static ModelProto ofColumns(ModelGraph model, Map<String, String> metadata) {
    OnnxExport export = new OnnxExport(model, model.columns().stream().map(RawInput::name).toList());
    RawColumns columns = new RawColumns(export.graph);
    model.columns().forEach(columns::declare);
    Vectorizer values = export.compute(DataType.DOUBLE, input -> new Place(columns.read(model.inputs().get(input)), 0),
        () -> columns.zeros(model.columns().getFirst()));
    model.answers().forEach(answer -> export.answer(answer, values));
    return export.finish(values, FOR_COLUMNS, metadata);
  }

  /** From one matrix of floats to another. */
  public static ModelProto ofTensor(ModelGraph model, Map<String, String> metadata) {
    OnnxExport export = new OnnxExport(model, List.of("inputs"));
    int width = model.inputs().size();
    Matrix inputs = export.entering(export.graph.input("inputs", DataType.FLOAT, width), width);
    Vectorizer values = export.compute(DataType.FLOAT, input -> new Place(inputs, input), () -> export.zeros(inputs));
    export.graph.output("outputs", values.matrix(model.outputs(), DataType.FLOAT), DataType.FLOAT,
        model.outputs().size());
    return export.finish(values, FOR_TENSOR, metadata);
  }

  private Vectorizer compute(DataType widest, IntFunction<Place> inputs, Supplier<Matrix> zeros) {
    return new Vectorizer(graph, widest, model.results(), leaf -> leaf instanceof Operation.Recall(int slot)
        ? new Place(entering(stateName, model.memory().size()), slot)
        : inputs.apply(((Operation.Read) leaf).input()), zeros);
  }

  /** OpenCV loads an input as having no rows and what is computed as having one, and will not join the two. */
  private Matrix entering(String input, int width) {
    return new Matrix(graph.apply("Mul", input, graph.row(DataType.FLOAT, 1)), DataType.FLOAT, width);
  }

  /** No cell is less than itself, a missing one included, and a sum over no cells is 0. */
  private Matrix zeros(Matrix inputs) {
    if (inputs.width() == 0) {
      return new Matrix(graph.apply("ReduceSum", inputs.name(), graph.axis(1)), DataType.FLOAT, 1);
    }
    String cells = graph.pickColumns(inputs.name(), 0);
    return new Matrix(graph.cast(graph.apply("Less", cells, cells), DataType.FLOAT), DataType.FLOAT, 1);
  }

  private void answer(Decoded answer, Vectorizer values) {
    switch (answer) {
      case Decoded.Quantity _ -> graph.output(answer.name() + ".value",
          graph.apply("Squeeze", values.matrix(answer.outputs(), DataType.DOUBLE), graph.axis(1)), DataType.DOUBLE);
      case Decoded.Label label -> {
        String scores = values.matrix(label.outputs(), DataType.FLOAT);
        String winner = graph.apply("ArgMax", List.of(attribute("axis", 1), attribute("keepdims", 0)), scores);
        graph.output(label.name() + ".value", graph.apply("Gather", graph.strings(label.labels()), winner),
            DataType.STRING);
        graph.output(label.name() + ".scores", scores, DataType.FLOAT, label.labels().size());
      }
    }
  }

  private ModelProto finish(Vectorizer values, Versions versions, Map<String, String> metadata) {
    if (model.hasMemory()) {
      graph.input(stateName, DataType.FLOAT, model.memory().size());
      graph.output("next_state", values.matrix(model.memory(), DataType.FLOAT), DataType.FLOAT, model.memory().size());
    }
    ModelProto.Builder file = ModelProto.newBuilder().setIrVersion(versions.fileFormat()).setProducerName("Neurogrove")
        .setGraph(graph.build());
    file.addOpsetImportBuilder().setDomain("").setVersion(versions.operatorSet());
    new TreeMap<>(metadata).forEach((key, value) -> file.addMetadataPropsBuilder().setKey(key).setValue(value));
    return file.build();
  }
}
