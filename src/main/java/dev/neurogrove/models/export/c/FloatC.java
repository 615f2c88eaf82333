package dev.neurogrove.models.export.c;

import dev.neurogrove.models.export.Infix;
import dev.neurogrove.models.export.Literals;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.Operation;
import dev.neurogrove.models.graph.Primitive;
import dev.neurogrove.models.graph.Routine;
import dev.neurogrove.models.graph.Schedule;
import dev.neurogrove.models.graph.Value;
import dev.neurogrove.models.graph.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A model as C in floats, with a statement for each coded input and each neuron. */
public final class FloatC {

  /** A longer sum is a loop over tables, which compilers take in at any size. */
  private static final int LONGEST_WRITTEN_SUM = 48;

  private static final String SUM =
      """
          static float model_sum(const float *nodes, const model_index *sources, const float *weights, int count, float sum) {
              for (int i = 0; i < count; i++) sum += weights[i] * nodes[sources[i]];
              return sum;
          }
          """;
  private static final String LOOKUP = """
      /* 0 for a category that is missing or not in the table. */
      static float model_lookup(const float *table, int count, float index) {
          return index >= 0.0f && index < (float) count ? table[(int) index] : 0.0f;
      }
      """;
  private static final String SQUARE = """
      static float model_square(float x) {
          return x * x;
      }
      """;

  private final CFile file;
  private final ModelGraph graph;
  private final Schedule schedule;
  /** What long sums read lies in one array. */
  private final Map<Value, Integer> nodes = new HashMap<>();
  private final Map<Value, String> tables = new HashMap<>();
  private final Map<List<Value>, String> sourceTables = new HashMap<>();

  private FloatC(CFile file) {
    this.file = file;
    graph = file.graph();
    schedule = Schedule.of(graph.results());
    schedule.values().stream().filter(FloatC::isLongSum)
        .forEach(sum -> sum.operands().forEach(term -> nodes.putIfAbsent(term, nodes.size())));
  }

  /** The size is a sentence for the opening comment. */
  public static void write(CFile file, String size) {
    FloatC c = new FloatC(file);
    file.describe("A model from Neurogrove, in C99 and 32-bit floats. It allocates nothing. Link it with -lm.", "NAN",
        _ -> "", _ -> "");
    file.comment(size);
    file.comment("This file needs about %d bytes of constants beside its code, and %d bytes of RAM for its values."
        .formatted(Float.BYTES * c.constants(), Float.BYTES * c.variables()));
    file.line(" */\n\n#include <math.h>\n");
    file.declare("float");
    c.helpers();
    c.schedule.values().forEach(c::table);
    c.predict();
  }

  private long constants() {
    return schedule.values().stream().mapToLong(value -> switch (value.operation()) {
      case Operation.Sum sum -> sum.weights().length + 1;
      case Operation.Lookup(double[] table) -> table.length;
      case Operation.Constant _ -> 1;
      default -> 0;
    }).sum();
  }

  private long variables() {
    return schedule.values().stream().filter(value -> hasStatement(value, schedule)).count()
        + 2L * graph.memory().size();
  }

  private void helpers() {
    if (!nodes.isEmpty()) {
      file.code("typedef unsigned %s model_index;\n".formatted(nodes.size() > 1 << 16 ? "long" : "short"));
      file.code(SUM);
    }
    if (schedule.values().stream().anyMatch(value -> value.operation() instanceof Operation.Lookup)) {
      file.code(LOOKUP);
    }
    if (schedule.uses(Primitive.LENGTH)) {
      file.code(SQUARE);
    }
    for (Routine routine : schedule.routines()) {
      file.line("/* " + routine.purpose() + " */");
      file.code("static float model_%s(%s) {".formatted(routine.name(),
          routine.parameters().stream().map(name -> "float " + name).collect(Collectors.joining(", "))));
      CExpressions expressions = new CExpressions(routine.parameters(), Map.of());
      statements(Schedule.of(List.of(routine.body())), expressions);
      statement("return " + expressions.text(routine.body()), "");
      file.line("}\n");
    }
  }

  private void table(Value value) {
    String name = "model_table" + (tables.size() + 1);
    if (value.operation() instanceof Operation.Lookup(double[] table)) {
      file.table("float", name, table.length, at -> CExpressions.literal(table[at]));
      tables.put(value, name);
    } else if (isLongSum(value) && value.operation() instanceof Operation.Sum(double[] weights, _)) {
      String sources = sourceTables.computeIfAbsent(value.operands(), terms -> {
        file.table("model_index", name + "_sources", terms.size(), at -> String.valueOf(nodes.get(terms.get(at))));
        return name + "_sources";
      });
      file.table("float", name, weights.length, at -> CExpressions.literal(weights[at]));
      tables.put(value, sources + ", " + name);
    }
  }

  private void predict() {
    file.code((tables.isEmpty() ? "" : "\n") + file.signature("float") + " {");
    if (schedule.values().stream().noneMatch(value -> value.operation() instanceof Operation.Read)) {
      statement("(void) inputs", "");
    }
    if (schedule.values().stream().anyMatch(value -> value.operation() instanceof Operation.Recall)) {
      statement("const model_state before = *state", "");
    }
    if (!nodes.isEmpty()) {
      statement("float nodes[" + nodes.size() + "]", "");
    }
    CExpressions expressions = new CExpressions(List.of(), tables);
    statements(schedule, expressions);
    assign("outputs", graph.outputs(), expressions);
    assign("state->memory", graph.memory(), expressions);
    file.line("}");
  }

  private void statements(Schedule of, CExpressions expressions) {
    int count = 0;
    for (Value value : of.values()) {
      if (hasStatement(value, of)) {
        boolean local = !nodes.containsKey(value);
        String name = local ? "v" + ++count : "nodes[" + nodes.get(value) + "]";
        String type = !local ? "" : value.type() == ValueType.TRUTH ? "const int " : "const float ";
        String caption = value.caption();
        statement(type + name + " = " + expressions.define(value, name),
            caption == null ? "" : " /* " + Literals.c(caption) + " */");
      }
    }
  }

  private boolean hasStatement(Value value, Schedule of) {
    return nodes.containsKey(value)
        || (!value.operands().isEmpty() && (value.caption() != null || of.shared().contains(value)));
  }

  private void assign(String array, List<Value> values, CExpressions expressions) {
    for (int index = 0; index < values.size(); index++) {
      statement(array + "[" + index + "] = " + expressions.text(values.get(index)), "");
    }
  }

  private void statement(String code, String remark) {
    file.line("    " + Infix.wrap(file.named(code), "\n        ") + ";" + remark);
  }

  private static boolean isLongSum(Value value) {
    return value.operation() instanceof Operation.Sum && value.operands().size() > LONGEST_WRITTEN_SUM;
  }
}
