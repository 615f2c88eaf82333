package dev.neurogrove.models.graph;

import dev.neurogrove.models.graph.Operation.Call;
import dev.neurogrove.models.graph.Operation.Sum;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Rewrites results for arithmetic with one kind of number. Sums of sums are multiplied out, which folds the scaling
 * of inputs and targets into the weights: 2 (0.5 (x - 4)) + 1 becomes x - 3.
 */
public final class Folding {

  private final Map<Value, Value> folded = new HashMap<>();
  /** Sums that are used more than once, and so stay whole and get a name. */
  private final Set<Value> kept = new HashSet<>();

  private final Predicate<Routine> inlined;
  private final boolean completeRows;

  private Folding(Predicate<Routine> inlined, boolean completeRows) {
    this.inlined = inlined;
    this.completeRows = completeRows;
  }

  /** The routines that {@code inlined} picks give way to their textbook forms. */
  public static List<Value> of(List<Value> results, Predicate<Routine> inlined) {
    return new Folding(inlined, false).rewrite(results);
  }

  /** For rows that have no missing cell, and no value so far out that a guard would act. */
  public static List<Value> ofCompleteRows(List<Value> results) {
    return new Folding(_ -> false, true).rewrite(of(results, routine -> routine.role() == Routine.Role.GUARD));
  }

  private List<Value> rewrite(List<Value> results) {
    Schedule schedule = Schedule.of(results);
    for (Value value : schedule.values()) {
      Value rewritten = fold(value);
      folded.put(value, rewritten);
      if (schedule.shared().contains(value) && !isScaling(value)) {
        kept.add(rewritten);
      }
    }
    return all(results);
  }

  /** A coded number, or a category of two that is coded as -1 and 1. */
  private static boolean isScaling(Value value) {
    return value.operation() == Primitive.CONVERT || (value.operands().size() <= 2 && value.operands().stream()
        .allMatch(term -> term.operation() == Primitive.CONVERT && term.operand(0).type() == ValueType.TRUTH));
  }

  private List<Value> all(List<Value> values) {
    return values.stream().map(value -> Objects.requireNonNull(folded.get(value))).toList();
  }

  private Value fold(Value value) {
    List<Value> operands = all(value.operands());
    if (operands.isEmpty()) {
      return value;
    }
    if (value.operation() == Primitive.CONVERT && operands.getFirst().type() != ValueType.TRUTH) {
      return operands.getFirst();
    }
    Value rewritten = switch (value.operation()) {
      case Sum sum -> multipliedOut(sum, operands);
      case Call(Routine routine) when inlined.test(routine) -> routine.textbookOf(operands);
      case Primitive primitive when primitive == Primitive.CONVERT -> operands.getFirst().as(value.type());
      case Primitive primitive when primitive == Primitive.KNOWN && completeRows -> Value.constant(1);
      default -> Value.of(value.operation(), operands);
    };
    return value.caption() == null || operands.contains(rewritten) ? rewritten : rewritten.captioned(value.caption());
  }

  private Value multipliedOut(Sum sum, List<Value> operands) {
    Map<Value, Double> weights = new LinkedHashMap<>();
    double constant = sum.constant();
    for (int i = 0; i < operands.size(); i++) {
      Value operand = operands.get(i);
      double weight = sum.weights()[i];
      if (operand.operation() instanceof Sum inner && !kept.contains(operand)) {
        constant += weight * inner.constant();
        for (int term = 0; term < inner.weights().length; term++) {
          weights.merge(operand.operand(term), weight * inner.weights()[term], Double::sum);
        }
      } else {
        weights.merge(operand, weight, Double::sum);
      }
    }
    return Value.sum(List.copyOf(weights.keySet()), weights.values().stream().mapToDouble(w -> w).toArray(), constant);
  }
}
