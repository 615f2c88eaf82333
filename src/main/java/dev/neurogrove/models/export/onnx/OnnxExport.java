package dev.neurogrove.models.export.onnx;

import static dev.neurogrove.models.export.onnx.Graph.attribute;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.Target;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Joins the coding of the columns, the network and the decoding of its outputs in one ONNX model. */
public final class OnnxExport {

  /** The first operator set with RegexFullMatch, and its file format. */
  private static final int OPERATOR_SET = 20;
  private static final int IR_VERSION = 9;

  private OnnxExport() {}

  public static byte[] of(Network network, Preprocessing preprocessing, Map<String, String> metadata) {
    Graph graph = new Graph(preprocessing.inputs().stream().map(Input::key).toList());
    String outputs = new NetworkExport(graph, network).outputs(InputExport.codedInputs(graph, preprocessing));
    List<Head> heads = preprocessing.heads();
    for (int i = 0; i < heads.size(); i++) {
      Head head = heads.get(i);
      String own = graph.pickColumns(outputs,
          IntStream.range(head.firstOutput(), head.firstOutput() + head.outputs()).toArray());
      switch (preprocessing.targets().get(i)) {
        case Target.Numeric number -> decode(graph, number, own);
        case Target.Classes classes -> decode(graph, classes, own, network.logits());
      }
    }
    ModelProto.Builder model = ModelProto.newBuilder().setIrVersion(IR_VERSION).setProducerName("Neurogrove")
        .setGraph(graph.build());
    model.addOpsetImportBuilder().setDomain("").setVersion(OPERATOR_SET);
    new TreeMap<>(metadata).forEach((key, value) -> model.addMetadataPropsBuilder().setKey(key).setValue(value));
    return model.build().toByteArray();
  }

  private static void decode(Graph graph, Target.Numeric target, String output) {
    String standard = graph.cast(graph.apply("Squeeze", output, graph.indices(1)), DataType.DOUBLE);
    String value = graph.apply("Add", graph.constant(target.mean()),
        graph.apply("Mul", graph.constant(target.deviation()), standard));
    graph.output(target.column() + ".value", value, DataType.DOUBLE);
  }

  private static void decode(Graph graph, Target.Classes target, String outputs, boolean logits) {
    String contest = outputs;
    String scores;
    if (target.outputs() == 1) {
      // The single output competes with the threshold, which stands for the first label and so wins a tie.
      String threshold = graph.apply("Expand", graph.constant(Head.Classes.threshold(logits)),
          graph.apply("Shape", outputs));
      contest = graph.joinColumns(List.of(threshold, outputs));
    }
    if (logits) {
      scores = graph.apply("Softmax", contest);
    } else if (target.outputs() == 1) {
      scores = graph.joinColumns(List.of(graph.apply("Sub", graph.constant(1f), outputs), outputs));
    } else {
      scores = outputs;
    }
    String winner = graph.apply("ArgMax", List.of(attribute("axis", 1), attribute("keepdims", 0)), contest);
    graph.output(target.column() + ".value", graph.apply("Gather", graph.strings(target.labels()), winner),
        DataType.STRING);
    graph.output(target.column() + ".scores", scores, DataType.FLOAT, target.labels().size());
  }
}
