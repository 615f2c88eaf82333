package dev.neurogrove.models.onnx;

import static dev.neurogrove.models.onnx.Graph.attribute;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.neurogrove.datasets.coding.Input;
import dev.neurogrove.datasets.coding.Preprocessing;
import java.util.ArrayList;
import java.util.List;

/** Declares one graph input for each raw column, and codes it as the service does. */
final class InputExport {

  private InputExport() {}

  /** The matrix of the network's inputs. */
  static String codedInputs(Graph graph, Preprocessing preprocessing) {
    List<String> coded = new ArrayList<>();
    for (Input input : preprocessing.inputs()) {
      coded.add(switch (input) {
        case Input.Numeric number -> number(graph, number, List.of());
        case Input.OneHot oneHot -> indicators(graph, input, oneHot.categories());
        case Input.Binary binary -> graph.apply("MatMul", indicators(graph, input, binary.categories()),
            graph.floats(new float[] {-1, 1}, 2, 1));
      });
    }
    return graph.joinColumns(coded);
  }

  private static String number(Graph graph, Input.Numeric input, List<Double> markers) {
    String raw = graph.input(input.key(), DataType.DOUBLE);
    String missing = graph.apply("IsNaN", raw);
    for (double marker : markers) {
      missing = graph.apply("Or", missing, graph.apply("Equal", raw, graph.constant(marker)));
    }
    String filled = graph.apply("Where", missing, graph.constant(input.fill()), raw);
    String scaled = graph.apply("Mul", graph.apply("Sub", filled, graph.constant(input.center())),
        graph.constant(input.factor()));
    return graph.column(graph.cast(scaled, DataType.FLOAT));
  }

  /** A pattern can ignore letter case and stray spaces, which ONNX's encoders and its locale-bound normaliser cannot. */
  private static String indicators(Graph graph, Input input, List<String> categories) {
    String cells = graph.column(graph.input(input.key(), DataType.STRING));
    List<String> matches = categories.stream()
        .map(category -> graph.apply("RegexFullMatch", List.of(attribute("pattern", pattern(category))), cells)).toList();
    return graph.cast(graph.joinColumns(matches), DataType.FLOAT);
  }

  private static String pattern(String category) {
    return "(?i)\\s*" + category.replaceAll("\\p{Punct}", "\\\\$0") + "\\s*";
  }
}
