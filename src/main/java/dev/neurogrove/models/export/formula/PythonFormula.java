package dev.neurogrove.models.export.formula;

import dev.neurogrove.models.export.Literals;
import dev.neurogrove.models.graph.Decoded;
import dev.neurogrove.models.graph.Folding;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.Operation;
import dev.neurogrove.models.graph.Primitive;
import dev.neurogrove.models.graph.RawInput;
import dev.neurogrove.models.graph.Routine;
import dev.neurogrove.models.graph.Schedule;
import dev.neurogrove.models.graph.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A module that needs only math, and gives the service's answers for missing cells and tied outputs too. */
public final class PythonFormula extends Notation {

  /** Python's compiler recurses over a chain of additions. */
  private static final int LONGEST_CHAIN = 100;
  private static final String RESERVED = """
      and as assert async await break class continue def del elif else except finally for from global if import in is
      lambda nonlocal not or pass raise return try while with yield abs float max min sum math row memory result
      read_number read_date read_category""";

  private final StringBuilder module = new StringBuilder();
  /** By its text, the name of each dict of categories' values. */
  private final Map<String, String> tables = new LinkedHashMap<>();
  private final Set<String> taken = new HashSet<>(List.of(RESERVED.split("\\s")));

  public PythonFormula(ModelGraph graph) {
    super(graph);
  }

  public String print(Map<String, String> origin) {
    List<Value> results = Folding.of(graph.results(), _ -> false);
    Schedule schedule = Schedule.of(results);
    module.append(PythonParts.OPENING);
    origin.forEach((fact, value) -> module.append("# %-12s%s\n".formatted(fact, Literals.python(value))));
    module.append("\nimport math\n\n");
    constants();
    schedule.routines().forEach(routine -> taken.add(routine.name()));
    outputs(results, schedule);
    module.append(PythonParts.answers(graph));
    schedule.routines().forEach(this::routine);
    graph.inputs().stream().map(RawInput::kind).distinct().sorted().map(PythonParts::reader).forEach(module::append);
    tables.forEach((table, name) -> module.append("\n\n").append(wrap(name + " = " + table, "\n    ")).append('\n'));
    return module.toString();
  }

  private void constants() {
    module.append("# Each target's labels, or None for a number.\nTARGETS = {\n");
    graph.answers().forEach(answer -> entry(answer.name(),
        answer instanceof Decoded.Label label ? words(label.labels()) : "None"));
    module.append("}\n");
    if (graph.inputs().stream().anyMatch(input -> input.kind() == RawInput.Kind.CATEGORY)) {
      module.append("CATEGORIES = {\n");
      graph.inputs().stream().filter(input -> input.kind() == RawInput.Kind.CATEGORY)
          .forEach(input -> entry(input.name(), words(input.categories())));
      module.append("}\n");
    }
    if (graph.hasMemory()) {
      module.append("memory = [0.0] * ").append(graph.memory().size()).append('\n');
    }
  }

  private void entry(String key, String value) {
    module.append("    ").append(wrap(word(key) + ": " + value, "\n        ")).append(",\n");
  }

  private String words(List<String> texts) {
    return texts.stream().map(this::word).collect(Collectors.joining("," + BREAK, "[", "]"));
  }

  private void outputs(List<Value> results, Schedule schedule) {
    module.append("\n\ndef outputs(row):\n    \"\"\"Scores and numbers, target after target.\"\"\"\n");
    Map<Value, String> cells = cells(schedule);
    cells.forEach((value, column) -> assign(value, identifier(column)));
    int count = 0;
    for (Value value : named(results)) {
      if (!cells.containsKey(value)) {
        assign(value, "h" + ++count);
      }
    }
    int outputs = graph.outputs().size();
    statement(graph.hasMemory() ? "result = " : "return ", "[" + list(results.subList(0, outputs)) + "]");
    if (graph.hasMemory()) {
      statement("memory[:] = ", "[" + list(results.subList(outputs, results.size())) + "]");
      statement("return ", "result");
    }
  }

  /** The values that stand for a cell, as it is read or as it is filled and bounded, with their columns. */
  private Map<Value, String> cells(Schedule schedule) {
    Map<Value, String> cells = new LinkedHashMap<>();
    Map<Value, String> columns = new HashMap<>();
    for (Value value : schedule.values()) {
      if (value.operation() instanceof Operation.Read(int index)) {
        columns.put(value, graph.inputs().get(index).name());
      } else if (value.operation() instanceof Operation.Call(Routine routine) && routine.role() == Routine.Role.GUARD
          && columns.containsKey(value.operand(0))) {
        columns.put(value, columns.get(value.operand(0)));
        if (!schedule.shared().contains(value.operand(0))) {
          cells.remove(value.operand(0));
        }
      }
      if (columns.containsKey(value)) {
        cells.put(value, columns.get(value));
      }
    }
    return cells;
  }

  private String identifier(String column) {
    String name = column.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_").replaceAll("^_|_$", "");
    String stem = name.matches("(?!h\\d+$)[a-z].*") ? name : "x_" + name;
    String free = stem;
    for (int number = 2; !taken.add(free); number++) {
      free = stem + "_" + number;
    }
    return free;
  }

  private void routine(Routine routine) {
    parameters = routine.parameters();
    module.append("\n\ndef %s(%s):\n    \"\"\"%s\"\"\"\n".formatted(routine.name(), String.join(", ", parameters),
        routine.purpose()));
    int count = 0;
    for (Value value : named(List.of(routine.body()))) {
      assign(value, "v" + ++count);
    }
    statement("return ", text(routine.body()));
  }

  private void assign(Value value, String name) {
    statement(name + " = ", define(value, name));
  }

  private void statement(String start, String expression) {
    String lines = wrap(expression, "\n        ");
    module.append("    ").append(start).append(lines.contains("\n") ? "(\n        " + lines + "\n    )" : lines)
        .append('\n');
  }

  @Override
  String word(String text) {
    return Literals.python(text);
  }

  @Override
  String equalSign() {
    return " == ";
  }

  @Override
  protected String number(double size, double constantBeside) {
    return Double.isFinite(size) ? Double.toString(size).replace('E', 'e') : size > 0 ? "math.inf" : "math.nan";
  }

  @Override
  protected String input(int index) {
    RawInput input = graph.inputs().get(index);
    String cell = "row[" + word(input.name()) + "]";
    return switch (input.kind()) {
      case NUMBER -> "read_number(" + cell + ")";
      case DATE -> "read_date(" + cell + ")";
      case CATEGORY -> "read_category(" + cell + ", CATEGORIES[" + word(input.name()) + "]"
          + (input.rule().keepsCase() ? ", keep_case=True" : "")
          + (input.rule().keepsDigits() ? ", keep_digits=True" : "") + markers(input) + ")";
    };
  }

  private String markers(RawInput input) {
    List<String> markers =
        input.categories().stream().map(input.markersLike()).flatMap(List::stream).distinct().toList();
    return markers.isEmpty() ? "" : ", missing=" + words(markers);
  }

  @Override
  protected String recalled(int slot) {
    return "memory[" + slot + "]";
  }

  @Override
  protected Expression sum(Value value, Operation.Sum sum) {
    return sum.weights().length > LONGEST_CHAIN
        ? Expression.atom("sum([" + String.join("," + BREAK, terms(value, sum)) + "])")
        : super.sum(value, sum);
  }

  @Override
  protected Expression lookup(Value value, double[] table) {
    // Inside the function, Python would build the dict anew for every row.
    String name = tables.computeIfAbsent("{" + entries(value, table) + "}", _ -> "TABLE_" + (tables.size() + 1));
    return Expression.atom(name + ".get(" + text(value.operand(0)) + ", 0.0)");
  }

  @Override
  protected String call(String routine, List<Value> arguments) {
    return routine + "(" + list(arguments) + ")";
  }

  @Override
  protected String function(Primitive primitive, List<Value> x) {
    return switch (primitive) {
      case LENGTH -> call("math.hypot", x);
      // math.floor raises an error on NaN.
      case FLOOR -> "(" + operand(x.getFirst(), Binding.ATOM) + " // 1)";
      case EXP, SIN -> call("math." + nameOf(primitive), x);
      default -> call(nameOf(primitive), x);
    };
  }

  @Override
  protected Expression indicator(Value truth) {
    return Expression.atom("float(" + text(truth) + ")");
  }

  @Override
  protected Expression known(List<Value> values) {
    return Expression.of(Binding.COMPARISON, values.stream().map(value -> operand(value, Binding.PRODUCT))
        .collect(Collectors.joining(BREAK + "+ ", "not math.isnan(", ")")));
  }

  @Override
  protected Expression select(Value truth, Value ifTrue, Value ifFalse) {
    return Expression.of(Binding.CONDITION, operand(ifTrue, Binding.SUM) + BREAK + "if " + text(truth) + BREAK + "else "
        + operand(ifFalse, Binding.SUM));
  }
}
