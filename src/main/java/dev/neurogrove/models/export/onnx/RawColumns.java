package dev.neurogrove.models.export.onnx;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.neurogrove.models.export.onnx.Vectorizer.Matrix;
import dev.neurogrove.models.graph.RawInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One graph input for each raw column: doubles for numbers, and text for the rest. */
record RawColumns(OnnxGraph graph) {

  void declare(RawInput column) {
    graph.input(column.name(), column.kind() == RawInput.Kind.NUMBER ? DataType.DOUBLE : DataType.STRING);
  }

  /** The cells as the model's graph takes them. */
  Matrix read(RawInput column) {
    String cells = graph.column(column.name());
    return switch (column.kind()) {
      case NUMBER -> new Matrix(cells, DataType.DOUBLE, 1);
      case DATE -> new Matrix(graph.column(new IsoDates(graph).hours(column.name())), DataType.DOUBLE, 1);
      case CATEGORY -> new Matrix(index(column, cells), DataType.FLOAT, 1);
    };
  }

  Matrix zeros(RawInput anyColumn) {
    String shape = graph.apply("Shape", graph.column(anyColumn.name()));
    return new Matrix(graph.apply("Expand", graph.row(DataType.DOUBLE, 0), shape), DataType.DOUBLE, 1);
  }

  /** It is -1 for a cell that is none of the categories. */
  private String index(RawInput column, String cells) {
    Map<String, List<String>> spellings =
        column.categories().stream().collect(Collectors.groupingBy(column.rule()::key));
    Function<String, List<String>> markersLike = column.markersLike();
    List<String> indicators = new ArrayList<>();
    for (String category : column.categories()) {
      // Of categories that share a key, each takes its own spelling and the first also any other.
      List<String> twins = Objects.requireNonNull(spellings.get(column.rule().key(category)));
      boolean first = twins.getFirst().equals(category);
      String match =
          graph.matches(cells,
              first ? CategoryPatterns.loose(category, column.rule()) : CategoryPatterns.exact(category));
      List<String> others =
          first ? Stream.concat(twins.stream().skip(1), markersLike.apply(category).stream()).toList() : List.of();
      for (String other : others) {
        match = graph.apply("And", match, graph.apply("Not", graph.matches(cells, CategoryPatterns.exact(other))));
      }
      indicators.add(match);
    }
    return graph.apply("Gemm", graph.cast(graph.joinColumns(indicators), DataType.FLOAT),
        graph.numbers(DataType.FLOAT, index -> index + 1, indicators.size(), 1), graph.row(DataType.FLOAT, -1));
  }
}
