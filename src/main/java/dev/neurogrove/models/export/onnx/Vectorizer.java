package dev.neurogrove.models.export.onnx;

import static dev.neurogrove.models.export.onnx.OnnxGraph.attribute;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.neurogrove.models.graph.Operation;
import dev.neurogrove.models.graph.Primitive;
import dev.neurogrove.models.graph.Schedule;
import dev.neurogrove.models.graph.Value;
import dev.neurogrove.models.graph.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Turns a graph of scalars into one of matrices with a row for each row. Values of equal depth and like operation
 * become the columns of one matrix, so that a dense layer is one matrix product.
 */
final class Vectorizer {

  /** Sums of more terms than this are matrix products. */
  private static final int FEW_TERMS = 2;

  record Matrix(String name, DataType type, int width) {}

  record Place(Matrix matrix, int column) {}

  /** What the values of a group have in common. */
  private record Likeness(Object operation, DataType type, DataType operandType, List<?> operands) {}

  private final OnnxGraph graph;
  private final DataType widest;
  private final Supplier<Matrix> zeros;
  private final Map<Value, Place> places = new HashMap<>();

  /**
   * @param widest what stands for a double
   * @param leaves where an input or a remembered value is
   * @param zeros a column of zeros, by which a constant result gets its rows
   */
  Vectorizer(OnnxGraph graph, DataType widest, List<Value> results, Function<Operation, Place> leaves,
      Supplier<Matrix> zeros) {
    this.graph = graph;
    this.widest = widest;
    this.zeros = zeros;
    Map<Value, Integer> depths = new HashMap<>();
    Map<Integer, Map<Likeness, List<Value>>> groups = new TreeMap<>();
    for (Value value : Schedule.of(results).values()) {
      if (!value.operands().isEmpty()) {
        int depth = 1 + value.operands().stream().mapToInt(x -> depths.getOrDefault(x, 0)).max().orElseThrow();
        depths.put(value, depth);
        groups.computeIfAbsent(depth, _ -> new LinkedHashMap<>())
            .computeIfAbsent(likeness(value), _ -> new ArrayList<>()).add(value);
      } else if (!value.isConstant()) {
        places.put(value, leaves.apply(value.operation()));
      }
    }
    groups.values().forEach(depth -> depth.values().forEach(this::compute));
  }

  /** The values side by side. */
  String matrix(List<Value> values, DataType type) {
    Map<Matrix, Integer> offsets = new LinkedHashMap<>();
    int[] columns = new int[values.size()];
    int width = 0;
    for (int i = 0; i < columns.length; i++) {
      Place place = place(values.get(i));
      if (offsets.putIfAbsent(place.matrix(), width) == null) {
        width += place.matrix().width();
      }
      columns[i] = offsets.getOrDefault(place.matrix(), 0) + place.column();
    }
    String joined = graph.joinColumns(offsets.keySet().stream()
        .map(matrix -> matrix.type() == type ? matrix.name() : graph.cast(matrix.name(), type)).toList());
    return Arrays.equals(columns, IntStream.range(0, width).toArray()) ? joined : graph.pickColumns(joined, columns);
  }

  private Place place(Value value) {
    if (!value.isConstant()) {
      return Objects.requireNonNull(places.get(value));
    }
    Matrix zero = zeros.get();
    return new Place(
        new Matrix(graph.apply("Add", zero.name(), graph.row(zero.type(), value.number())), zero.type(), 1),
        0);
  }

  private Likeness likeness(Value value) {
    // Raw cells may be NaN, which would spread through the zeros of a matrix that is shared with other sums.
    List<?> operands = !isProduct(value)
        ? value.operands().stream().map(Value::isConstant).toList()
        : value.type() == ValueType.DOUBLE ? value.operands() : List.of();
    return new Likeness(value.operation() instanceof Operation.Sum ? Operation.Sum.class : value.operation(),
        typeOf(value.type()), typeOf(value.operandType()), operands);
  }

  private void compute(List<Value> group) {
    Value first = group.getFirst();
    if (first.operation() == Primitive.CONVERT) {
      // Whoever reads a matrix casts it.
      group.forEach(value -> places.put(value, place(value.operand(0))));
      return;
    }
    DataType type = typeOf(first.operandType());
    String name = isProduct(first)
        ? product(group, type)
        : new Operators(graph, type).apply(group.stream().map(Value::operation).toList(),
            IntStream.range(0, first.operands().size()).mapToObj(index -> operand(group, index, type)).toList());
    Matrix matrix = new Matrix(name, typeOf(first.type()), group.size());
    for (int column = 0; column < group.size(); column++) {
      places.put(group.get(column), new Place(matrix, column));
    }
  }

  private String operand(List<Value> group, int index, DataType type) {
    List<Value> values = group.stream().map(value -> value.operand(index)).toList();
    return values.getFirst().isConstant()
        ? graph.row(type, values.stream().mapToDouble(Value::number).toArray())
        : matrix(values, values.getFirst().type() == ValueType.TRUTH ? DataType.BOOL : type);
  }

  private String product(List<Value> sums, DataType type) {
    Map<Value, Integer> terms = new LinkedHashMap<>();
    sums.forEach(sum -> sum.operands().forEach(term -> terms.putIfAbsent(term, terms.size())));
    double[] row = new double[terms.size()];
    String weights = graph.numbers(type, at -> {
      if (at % row.length == 0) {
        spread(sums.get(at / row.length), terms, row);
      }
      return row[at % row.length];
    }, sums.size(), row.length);
    String constants = graph.numbers(type, at -> ((Operation.Sum) sums.get(at).operation()).constant(), sums.size());
    return graph.apply("Gemm", List.of(attribute("transB", 1)), matrix(List.copyOf(terms.keySet()), type), weights,
        constants);
  }

  private static void spread(Value sum, Map<Value, Integer> columns, double[] row) {
    Arrays.fill(row, 0);
    double[] weights = ((Operation.Sum) sum.operation()).weights();
    for (int i = 0; i < weights.length; i++) {
      row[Objects.requireNonNull(columns.get(sum.operand(i)))] += weights[i];
    }
  }

  private static boolean isProduct(Value value) {
    return value.operation() instanceof Operation.Sum && value.operands().size() > FEW_TERMS;
  }

  private DataType typeOf(ValueType type) {
    return switch (type) {
      case TRUTH -> DataType.BOOL;
      case SINGLE -> DataType.FLOAT;
      case DOUBLE -> widest;
    };
  }
}
