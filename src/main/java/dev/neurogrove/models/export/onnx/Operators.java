package dev.neurogrove.models.export.onnx;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.neurogrove.models.graph.Operation;
import dev.neurogrove.models.graph.Primitive;
import dev.neurogrove.models.graph.Routine;
import dev.neurogrove.models.graph.Schedule;
import dev.neurogrove.models.graph.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The graph's operations on whole matrices, in operators that every runtime has. Tanh and Sigmoid are left alone, since
 * each runtime approximates them in its own way.
 *
 * @param type that of the operands' numbers
 */
record Operators(OnnxGraph graph, DataType type) {

  /** There is one operation for each column, or one for all. They differ in their weights alone. */
  String apply(List<Operation> operations, List<String> x) {
    return switch (operations.getFirst()) {
      case Operation.Sum _ -> sums(operations.stream().map(Operation.Sum.class::cast).toList(), x);
      case Operation.Lookup(double[] table) -> lookup(table, x.getFirst());
      case Operation.Call(Routine routine) -> inline(routine, x);
      case Primitive primitive -> primitive(primitive, x);
      case Operation.Constant(double number) -> graph.row(type, number);
      case Operation.Parameter(int index) -> x.get(index);
      case Operation.Read _,Operation.Recall _ -> throw new IllegalArgumentException("an input is not computed");
    };
  }

  private String inline(Routine routine, List<String> arguments) {
    Map<Value, String> tensors = new HashMap<>();
    for (Value value : Schedule.of(List.of(routine.body())).values()) {
      tensors.put(value, apply(List.of(value.operation()),
          value.operands().isEmpty() ? arguments : value.operands().stream().map(tensors::get).toList()));
    }
    return Objects.requireNonNull(tensors.get(routine.body()));
  }

  private String sums(List<Operation.Sum> sums, List<String> x) {
    List<String> terms = new ArrayList<>();
    for (String operand : x) {
      double[] weights = sums.stream().mapToDouble(sum -> sum.weights()[terms.size()]).toArray();
      terms.add(all(weights, 1) ? operand : graph.apply("Mul", operand, graph.row(type, weights)));
    }
    double[] constants = sums.stream().mapToDouble(Operation.Sum::constant).toArray();
    if (!all(constants, 0)) {
      terms.add(graph.row(type, constants));
    }
    return chain("Add", terms);
  }

  /** An index that is NaN or out of range reads a 0 at the table's end. */
  private String lookup(double[] table, String index) {
    String end = graph.row(type, table.length);
    String notBelow = graph.apply("Where", graph.apply("Less", index, graph.row(type, 0)), end, index);
    String safe = graph.apply("Where", graph.apply("Less", index, end), notBelow, end);
    // OpenCV takes every table as a matrix.
    String entries = graph.numbers(type, at -> at < table.length ? table[at] : 0, table.length + 1, 1);
    return graph.apply("Flatten", graph.apply("Gather", entries, graph.cast(safe, DataType.INT64)));
  }

  private String primitive(Primitive primitive, List<String> x) {
    String[] operands = x.toArray(String[]::new);
    return switch (primitive) {
      case CONVERT -> graph.cast(x.getFirst(), type);
      case PRODUCT -> chain("Mul", x);
      case MINIMUM -> chain("Min", x);
      case MAXIMUM -> chain("Max", x);
      case LENGTH -> graph.apply("Sqrt", chain("Add", x.stream().map(a -> graph.apply("Mul", a, a)).toList()));
      case QUOTIENT -> graph.apply("Div", operands);
      case ABS -> graph.apply("Abs", operands);
      case EXP -> graph.apply("Exp", operands);
      case SIN -> graph.apply("Sin", operands);
      case FLOOR -> graph.apply("Floor", operands);
      case LESS -> graph.apply("Less", operands);
      case EQUAL -> graph.apply("Equal", operands);
      // OpenCV has no IsNaN.
      case KNOWN -> graph.apply("Equal", chain("Add", x), chain("Add", x));
      case SELECT -> graph.apply("Where", operands);
    };
  }

  private String chain(String operator, List<String> operands) {
    return operands.stream().reduce((a, b) -> graph.apply(operator, a, b)).orElseThrow();
  }

  private static boolean all(double[] numbers, double value) {
    return Arrays.stream(numbers).allMatch(number -> number == value);
  }
}
