package dev.neurogrove.models.export.formula;

import dev.neurogrove.models.export.Infix;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.Operation;
import dev.neurogrove.models.graph.Primitive;
import dev.neurogrove.models.graph.RawInput;
import dev.neurogrove.models.graph.Schedule;
import dev.neurogrove.models.graph.Value;
import dev.neurogrove.models.graph.ValueType;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What all formulas share: categories go by their names, and neurons and shared terms get lines of their own. */
abstract class Notation extends Infix {

  final ModelGraph graph;
  /** Those of the routine that is being printed. */
  List<String> parameters = List.of();

  Notation(ModelGraph graph) {
    this.graph = graph;
  }

  /** A category or a label. */
  abstract String word(String text);

  abstract String equalSign();

  @Override
  protected final String parameter(int index) {
    return parameters.get(index);
  }

  @Override
  protected final Expression equal(Value left, Value right) {
    List<String> categories = categoriesOf(left);
    return categories.isEmpty()
        ? compare(left, equalSign(), right)
        : Expression.of(Binding.COMPARISON, text(left) + equalSign() + word(categories.get((int) right.number())));
  }

  /** A lookup's table, as "category: number" for each. */
  final String entries(Value lookup, double[] table) {
    List<String> categories = categoriesOf(lookup.operand(0));
    return IntStream.range(0, table.length).mapToObj(at -> word(categories.get(at)) + ": " + signed(table[at]))
        .collect(Collectors.joining("," + BREAK));
  }

  /** The values that get a name, in order. A result that nothing else uses has its own line anyway. */
  static List<Value> named(List<Value> results) {
    Schedule schedule = Schedule.of(results);
    Set<Value> last = Set.copyOf(results);
    return schedule.values().stream().filter(value -> !isShort(value))
        .filter(value -> schedule.shared().contains(value) || value.operation() instanceof Operation.Lookup
            || (value.caption() != null && !last.contains(value)))
        .toList();
  }

  private static boolean isShort(Value value) {
    return value.operands().isEmpty() || value.type() == ValueType.TRUTH || value.operation() == Primitive.CONVERT;
  }

  private List<String> categoriesOf(Value value) {
    return value.operation() instanceof Operation.Read(int index)
        && graph.inputs().get(index).kind() == RawInput.Kind.CATEGORY
            ? graph.inputs().get(index).categories()
            : List.of();
  }
}
