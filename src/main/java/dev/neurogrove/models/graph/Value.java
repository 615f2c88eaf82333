package dev.neurogrove.models.graph;

import dev.neurogrove.models.graph.Operation.Constant;
import dev.neurogrove.models.graph.Operation.Sum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One number or truth of one row. Two values are equal only if they are the same object, which is then computed once.
 * What depends on constants alone is itself a constant.
 */
public final class Value {

  private final ValueType type;
  private final Operation operation;
  private final List<Value> operands;
  private final @Nullable String caption;

  private Value(ValueType type, Operation operation, List<Value> operands, @Nullable String caption) {
    this.type = type;
    this.operation = operation;
    this.operands = operands;
    this.caption = caption;
  }

  public ValueType type() {
    return type;
  }

  public Operation operation() {
    return operation;
  }

  public List<Value> operands() {
    return operands;
  }

  public Value operand(int index) {
    return operands.get(index);
  }

  /** What a reader knows it as, such as "neuron 3". It may hold users' text. */
  public @Nullable String caption() {
    return caption;
  }

  /** A copy, so it must be made before anything uses the value. */
  public Value captioned(@Nullable String text) {
    return operands.isEmpty() ? this : new Value(type, operation, operands, text);
  }

  public boolean isConstant() {
    return operation instanceof Constant;
  }

  /** Only for a constant. */
  public double number() {
    return ((Constant) operation).number();
  }

  /** The widest type among the operands. */
  public ValueType operandType() {
    return widest(operands);
  }

  public static Value constant(double number) {
    return leaf(ValueType.SINGLE, new Constant(number));
  }

  static Value leaf(ValueType type, Operation operation) {
    return new Value(type, operation, List.of(), null);
  }

  /** Computes in the widest type among the operands. */
  public static Value of(Operation operation, List<Value> operands) {
    if (operation instanceof Sum(double[] weights, double constant)) {
      return sum(operands, weights, constant);
    }
    if (operands.stream().allMatch(Value::isConstant)) {
      return constant(Interpreter.apply(operation, operands.stream().mapToDouble(Value::number).toArray()));
    }
    if (operation == Primitive.SELECT && operands.getFirst().isConstant()) {
      return operands.get(operands.getFirst().number() != 0 ? 1 : 2);
    }
    if (operation == Primitive.QUOTIENT && operands.getLast().isConstant()) {
      return operands.getFirst().times(1 / operands.getLast().number());
    }
    if (operation == Primitive.PRODUCT && operands.size() == 2 && operands.getFirst().isConstant()) {
      return operands.getLast().times(operands.getFirst().number());
    }
    if (operands.size() == 1
        && (operation == Primitive.PRODUCT || operation == Primitive.MINIMUM || operation == Primitive.MAXIMUM)) {
      return operands.getFirst();
    }
    boolean truth = operation instanceof Primitive primitive && primitive.givesTruth();
    return new Value(truth ? ValueType.TRUTH : widest(operands), operation, operands, null);
  }

  public static Value of(Operation operation, Value... operands) {
    return of(operation, List.of(operands));
  }

  /** Keeps the list of terms where it can, so that the neurons of a dense layer share one. */
  public static Value sum(List<Value> terms, double[] weights, double constant) {
    List<Value> kept = new ArrayList<>();
    double[] keptWeights = new double[weights.length];
    double rest = constant;
    for (int i = 0; i < weights.length; i++) {
      if (terms.get(i).isConstant()) {
        rest += weights[i] * terms.get(i).number();
      } else if (weights[i] != 0) {
        keptWeights[kept.size()] = weights[i];
        kept.add(terms.get(i));
      }
    }
    if (kept.isEmpty()) {
      return constant(rest);
    }
    if (kept.size() == 1 && keptWeights[0] == 1 && rest == 0) {
      return kept.getFirst();
    }
    return new Value(widest(kept), new Sum(Arrays.copyOf(keptWeights, kept.size()), rest),
        kept.size() == terms.size() ? terms : kept, null);
  }

  /** The terms' sum times a factor. */
  static Value total(List<Value> terms, double factor) {
    double[] weights = new double[terms.size()];
    Arrays.fill(weights, factor);
    return sum(terms, weights, 0);
  }

  public Value as(ValueType wanted) {
    return wanted == type || isConstant() ? this : new Value(wanted, Primitive.CONVERT, List.of(this), null);
  }

  Value line(double slope, double intercept) {
    return sum(List.of(this), new double[]{slope}, intercept);
  }

  Value times(double factor) {
    return line(factor, 0);
  }

  Value plus(double term) {
    return line(1, term);
  }

  /** This plus another value times a factor. */
  Value plus(double factor, Value other) {
    return sum(List.of(this, other), new double[]{1, factor}, 0);
  }

  Value over(Value divisor) {
    return of(Primitive.QUOTIENT, this, divisor);
  }

  Value below(double bound) {
    return of(Primitive.LESS, this, constant(bound));
  }

  Value above(double bound) {
    return of(Primitive.LESS, constant(bound), this);
  }

  Value is(double number) {
    return of(Primitive.EQUAL, this, constant(number));
  }

  /** Of a truth. */
  Value select(Value ifTrue, Value ifFalse) {
    return of(Primitive.SELECT, this, ifTrue, ifFalse);
  }

  Value within(Value low, Value high) {
    return of(Primitive.MINIMUM, of(Primitive.MAXIMUM, this, low), high);
  }

  private static ValueType widest(List<Value> values) {
    return values.stream().map(Value::type).max(Comparator.naturalOrder()).orElseThrow();
  }
}
