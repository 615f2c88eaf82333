package dev.neurogrove.models.export;

import dev.neurogrove.models.graph.Operation;
import dev.neurogrove.models.graph.Primitive;
import dev.neurogrove.models.graph.Value;
import dev.neurogrove.models.graph.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Prints values as expressions with the fewest brackets. A subclass gives one language's words. */
public abstract class Infix {

  /** Stands for a space at which a line may break. Users' text never holds it, since its controls are escaped. */
  protected static final String BREAK = "\u001f";
  private static final int LINE_WIDTH = 100;

  /** From the loosest to the tightest. */
  protected enum Binding {
    CONDITION,
    COMPARISON,
    SUM,
    PRODUCT,
    ATOM
  }

  protected record Expression(String text, Binding binding) {

    public static Expression atom(String text) {
      return new Expression(text, Binding.ATOM);
    }

    public static Expression of(Binding binding, String text) {
      return new Expression(text, binding);
    }
  }

  private final Map<Value, String> names = new HashMap<>();

  /** A number that is not negative, in a sum whose constant is given or else 0. */
  protected abstract String number(double size, double constantBeside);

  protected abstract String input(int index);

  protected abstract String recalled(int slot);

  protected abstract String parameter(int index);

  protected abstract Expression lookup(Value value, double[] table);

  /** A routine of the graph. */
  protected abstract String call(String routine, List<Value> arguments);

  /** ABS, EXP, SIN, FLOOR, MINIMUM, MAXIMUM or LENGTH. */
  protected abstract String function(Primitive primitive, List<Value> arguments);

  /** 1 where the truth holds, and else 0. */
  protected abstract Expression indicator(Value truth);

  protected abstract Expression known(List<Value> values);

  protected abstract Expression select(Value truth, Value ifTrue, Value ifFalse);

  protected String times() {
    return " * ";
  }

  protected Expression quotient(Value dividend, Value divisor) {
    return Expression.of(Binding.PRODUCT, operand(dividend, Binding.PRODUCT) + " / " + operand(divisor, Binding.ATOM));
  }

  protected Expression equal(Value left, Value right) {
    return compare(left, " == ", right);
  }

  protected Expression sum(Value value, Operation.Sum sum) {
    List<String> terms = terms(value, sum);
    String first = terms.getFirst().startsWith("+") ? "" : "-";
    return Expression.of(terms.size() == 1 && first.isEmpty() ? Binding.PRODUCT : Binding.SUM,
        first + String.join(BREAK, terms).substring(2));
  }

  /** From now on the value is printed as this name. Gives the expression that defines it. */
  public final String define(Value value, String name) {
    String definition = text(value);
    names.put(value, name);
    return definition;
  }

  public final String text(Value value) {
    return operand(value, Binding.CONDITION);
  }

  /** Breaks a statement into lines where it may be broken. */
  public static String wrap(String statement, String lineBreak) {
    StringBuilder lines = new StringBuilder();
    int lineStart = 0;
    for (String part : statement.split(BREAK, -1)) {
      if (!lines.isEmpty() && lines.length() - lineStart + part.length() > LINE_WIDTH) {
        lineStart = lines.append(lineBreak).length();
      } else if (!lines.isEmpty()) {
        lines.append(' ');
      }
      lines.append(part);
    }
    return lines.toString();
  }

  protected final String operand(Value value, Binding loosest) {
    Expression expression = expression(value);
    return expression.binding().compareTo(loosest) < 0 ? "(" + expression.text() + ")" : expression.text();
  }

  protected final String list(List<Value> values) {
    return values.stream().map(this::text).collect(Collectors.joining("," + BREAK));
  }

  protected final String signed(double number) {
    return (number < 0 ? "-" : "") + number(Math.abs(number), 0);
  }

  protected final Expression compare(Value left, String sign, Value right) {
    return Expression.of(Binding.COMPARISON, operand(left, Binding.SUM) + sign + operand(right, Binding.SUM));
  }

  /** Each begins with its sign and a space. */
  protected final List<String> terms(Value value, Operation.Sum sum) {
    List<String> terms = new ArrayList<>();
    for (int i = 0; i < sum.weights().length; i++) {
      double weight = sum.weights()[i];
      terms.add(sign(weight) + (Math.abs(weight) == 1 ? "" : number(Math.abs(weight), sum.constant()) + times())
          + operand(value.operand(i), Binding.PRODUCT));
    }
    if (sum.constant() != 0) {
      terms.add(sign(sum.constant()) + number(Math.abs(sum.constant()), sum.constant()));
    }
    return terms;
  }

  protected final Expression expression(Value value) {
    String name = names.get(value);
    return name != null ? Expression.atom(name) : switch (value.operation()) {
      case Operation.Constant(double number) -> Expression.of(number < 0 ? Binding.SUM : Binding.ATOM, signed(number));
      case Operation.Read(int index) -> Expression.atom(input(index));
      case Operation.Recall(int slot) -> Expression.atom(recalled(slot));
      case Operation.Parameter(int index) -> Expression.atom(parameter(index));
      case Operation.Sum sum -> sum(value, sum);
      case Operation.Lookup(double[] table) -> lookup(value, table);
      case Operation.Call call -> Expression.atom(call(call.routine().name(), value.operands()));
      case Primitive primitive -> primitive(primitive, value.operands());
    };
  }

  private Expression primitive(Primitive primitive, List<Value> x) {
    return switch (primitive) {
      case CONVERT -> x.getFirst().type() == ValueType.TRUTH ? indicator(x.getFirst()) : expression(x.getFirst());
      case PRODUCT -> Expression.of(Binding.PRODUCT, x.stream().map(factor -> operand(factor, Binding.ATOM))
          .collect(Collectors.joining(BREAK + times().stripLeading())));
      case QUOTIENT -> quotient(x.get(0), x.get(1));
      case LESS -> x.get(0).isConstant() ? compare(x.get(1), " > ", x.get(0)) : compare(x.get(0), " < ", x.get(1));
      case EQUAL -> equal(x.get(0), x.get(1));
      case KNOWN -> known(x);
      case SELECT -> select(x.get(0), x.get(1), x.get(2));
      case ABS, EXP, SIN, FLOOR, MINIMUM, MAXIMUM, LENGTH -> Expression.atom(function(primitive, x));
    };
  }

  /** The name that most languages have for a function. */
  protected static String nameOf(Primitive function) {
    return function.name().toLowerCase(Locale.ROOT).replace("imum", "");
  }

  private static String sign(double number) {
    return number < 0 ? "- " : "+ ";
  }
}
