package dev.neurogrove.models.export.c;

import dev.neurogrove.models.export.Infix;
import dev.neurogrove.models.graph.Operation;
import dev.neurogrove.models.graph.Primitive;
import dev.neurogrove.models.graph.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Values as C expressions in floats. */
final class CExpressions extends Infix {

  private final List<String> parameters;
  private final Map<Value, String> tables;

  /** @param tables for a lookup its table, and for a long sum its tables of sources and weights */
  CExpressions(List<String> parameters, Map<Value, String> tables) {
    this.parameters = parameters;
    this.tables = tables;
  }

  static String literal(double number) {
    float single = (float) number;
    return Float.isFinite(single)
        ? single + "f"
        : Float.toString(single).replace("Infinity", "INFINITY")
            .replace("NaN", "NAN");
  }

  @Override
  protected String number(double size, double constantBeside) {
    return literal(size);
  }

  @Override
  protected String input(int index) {
    return "inputs[" + index + "]";
  }

  @Override
  protected String recalled(int slot) {
    return "before.memory[" + slot + "]";
  }

  @Override
  protected String parameter(int index) {
    return parameters.get(index);
  }

  @Override
  protected Expression sum(Value value, Operation.Sum sum) {
    return tables.containsKey(value)
        ? Expression.atom("model_sum(nodes, %s, %d, %s)".formatted(tables.get(value), sum.weights().length,
            signed(sum.constant())))
        : super.sum(value, sum);
  }

  @Override
  protected Expression lookup(Value value, double[] table) {
    return Expression
        .atom("model_lookup(%s, %d, %s)".formatted(tables.get(value), table.length, list(value.operands())));
  }

  @Override
  protected String call(String routine, List<Value> arguments) {
    return "model_" + routine + "(" + list(arguments) + ")";
  }

  @Override
  protected String function(Primitive primitive, List<Value> x) {
    return switch (primitive) {
      case MINIMUM, MAXIMUM -> nested(primitive == Primitive.MINIMUM ? "fminf" : "fmaxf", x);
      case LENGTH -> x.stream().map(term -> call("square", List.of(term)))
          .collect(Collectors.joining(BREAK + "+ ", "sqrtf(", ")"));
      case ABS -> "fabsf(" + list(x) + ")";
      default -> nameOf(primitive) + "f(" + list(x) + ")";
    };
  }

  /** By halves, since a compiler need not take brackets that nest deeper than 63. */
  private String nested(String function, List<Value> x) {
    return x.size() == 1
        ? text(x.getFirst())
        : function + "(" + nested(function, x.subList(0, x.size() / 2)) + "," + BREAK
            + nested(function, x.subList(x.size() / 2, x.size())) + ")";
  }

  @Override
  protected Expression indicator(Value truth) {
    return Expression.atom("(float) " + operand(truth, Binding.ATOM));
  }

  @Override
  protected Expression known(List<Value> values) {
    return Expression.of(Binding.COMPARISON,
        values.stream().map(value -> "!isnan(" + text(value) + ")").collect(Collectors.joining(BREAK + "&& ")));
  }

  @Override
  protected Expression select(Value truth, Value ifTrue, Value ifFalse) {
    return Expression.of(Binding.CONDITION, operand(truth, Binding.COMPARISON) + BREAK + "? "
        + operand(ifTrue, Binding.SUM) + BREAK + ": " + operand(ifFalse, Binding.SUM));
  }
}
