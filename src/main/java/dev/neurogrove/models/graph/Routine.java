package dev.neurogrove.models.graph;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A named function, which a program prints once. Its body calls no other.
 *
 * @param purpose a sentence for the program's reader
 * @param body what the service computes, with each floor, clamp and saturation
 * @param textbook the same without them, for formulas that people read and for fixed point, which has limits of its own
 */
public record Routine(String name, Role role, String purpose, List<String> parameters, Value body, Value textbook) {

  public enum Role {
    /** A bounded function of one number. Fixed point holds it as a table. */
    CURVE,
    /** It only keeps values in bounds, so a formula shows its textbook form in its place. */
    GUARD,
    OTHER
  }

  static Routine of(String name, Role role, String purpose, List<String> parameters,
      Function<List<Value>, Value> body, Function<List<Value>, Value> textbook) {
    List<Value> arguments = IntStream.range(0, parameters.size())
        .mapToObj(index -> Value.leaf(ValueType.SINGLE, new Operation.Parameter(index))).toList();
    return new Routine(name, role, purpose, parameters, body.apply(arguments), textbook.apply(arguments));
  }

  static Routine ofOne(String name, Role role, String purpose, UnaryOperator<Value> body,
      UnaryOperator<Value> textbook) {
    return of(name, role, purpose, List.of("u"), u -> body.apply(u.getFirst()), u -> textbook.apply(u.getFirst()));
  }

  Value of(Value... arguments) {
    return Value.of(new Operation.Call(this), arguments);
  }

  /** The textbook form with the arguments in place of the parameters. */
  public Value textbookOf(List<Value> arguments) {
    Map<Value, Value> copies = new HashMap<>();
    for (Value value : Schedule.of(List.of(textbook)).values()) {
      copies.put(value, switch (value.operation()) {
        case Operation.Parameter(int index) -> arguments.get(index);
        case Operation.Constant _ -> value;
        default -> Value.of(value.operation(), value.operands().stream().map(copies::get).toList());
      });
    }
    return copies.getOrDefault(textbook, textbook);
  }
}
