package dev.neurogrove.models.export.onnx;

import static dev.neurogrove.models.export.onnx.Graph.attribute;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.neurogrove.datasets.reading.MissingMarkers;
import dev.neurogrove.problems.coding.CategoryKey;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Declares one graph input for each raw column, and codes it as the service does. */
final class InputExport {

  private InputExport() {}

  /** The matrix of the network's inputs. */
  static String codedInputs(Graph graph, Preprocessing preprocessing) {
    double[] markers = new MissingMarkers(preprocessing.source().missing()).numbers();
    List<String> coded = new ArrayList<>();
    for (Input input : preprocessing.inputs()) {
      coded.add(switch (input) {
        case Input.Numeric number -> number(graph, number, markers);
        case Input.OneHot oneHot -> indicators(graph, input, oneHot.categories());
        case Input.Binary binary -> graph.apply("MatMul", indicators(graph, input, binary.categories()),
            graph.floats(new float[]{-1, 1}, 2, 1));
      });
    }
    return graph.joinColumns(coded);
  }

  private static String number(Graph graph, Input.Numeric input, double[] markers) {
    String raw = graph.input(input.key(), DataType.DOUBLE);
    String missing = graph.apply("IsNaN", raw);
    for (double marker : markers) {
      missing = graph.apply("Or", missing, graph.apply("Equal", raw, graph.constant(marker)));
    }
    String filled = graph.apply("Where", missing, graph.constant(input.fill()), raw);
    String scaled = graph.apply("Mul", graph.apply("Sub", filled, graph.constant(input.center())),
        graph.constant(input.factor()));
    return graph.column(graph.apply("Clip", graph.cast(scaled, DataType.FLOAT), graph.constant(-Input.Numeric.LIMIT),
        graph.constant(Input.Numeric.LIMIT)));
  }

  private static String indicators(Graph graph, Input input, List<String> categories) {
    String cells = graph.column(graph.input(input.key(), DataType.STRING));
    if (categories.isEmpty()) {
      // A column that was empty in the training rows gives a matrix with no columns.
      return graph.pickColumns(graph.cast(matches(graph, cells, ""), DataType.FLOAT));
    }
    Map<String, List<String>> spellings = categories.stream().collect(Collectors.groupingBy(CategoryKey::of));
    List<String> indicators = new ArrayList<>();
    for (String category : categories) {
      // Of categories that share a key, each takes its own spelling and the first also any other.
      List<String> twins = Objects.requireNonNull(spellings.get(CategoryKey.of(category)));
      boolean first = twins.getFirst().equals(category);
      String match = matches(graph, cells, first ? CategoryPatterns.loose(category) : CategoryPatterns.exact(category));
      for (String twin : first ? twins.subList(1, twins.size()) : List.<String>of()) {
        match = graph.apply("And", match, graph.apply("Not", matches(graph, cells, CategoryPatterns.exact(twin))));
      }
      indicators.add(match);
    }
    return graph.cast(graph.joinColumns(indicators), DataType.FLOAT);
  }

  private static String matches(Graph graph, String cells, String pattern) {
    return graph.apply("RegexFullMatch", List.of(attribute("pattern", pattern)), cells);
  }
}
