package dev.neurogrove.models.graph;

import dev.neurogrove.models.graph.Operation.Call;
import dev.neurogrove.models.graph.Operation.Constant;
import dev.neurogrove.models.graph.Operation.Lookup;
import dev.neurogrove.models.graph.Operation.Parameter;
import dev.neurogrove.models.graph.Operation.Read;
import dev.neurogrove.models.graph.Operation.Recall;
import dev.neurogrove.models.graph.Operation.Sum;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Computes some results in double precision, one row at a time, and keeps every value on the way. */
public final class Interpreter {

  private static final double[] NO_MEMORY = {};

  private final List<Value> values;
  private final Map<Value, Integer> places = new HashMap<>();
  private final int[][] operands;
  private final double[][] arguments;
  private final double[] numbers;
  private final Map<Integer, Interpreter> bodies = new HashMap<>();

  public Interpreter(List<Value> results) {
    values = Schedule.of(results).values();
    values.forEach(value -> places.put(value, places.size()));
    operands = values.stream().map(value -> value.operands().stream().mapToInt(this::place).toArray())
        .toArray(int[][]::new);
    arguments = values.stream().map(value -> new double[value.operands().size()]).toArray(double[][]::new);
    numbers = new double[values.size()];
    for (Value value : values) {
      if (value.operation() instanceof Call(Routine routine)) {
        bodies.put(place(value), new Interpreter(List.of(routine.body())));
      }
    }
  }

  /** In the order of {@link #numbers}. */
  public List<Value> values() {
    return values;
  }

  /** Those of the latest run. */
  public double[] numbers() {
    return numbers;
  }

  public int place(Value value) {
    return Objects.requireNonNull(places.get(value));
  }

  /** The given numbers are the raw inputs, or the arguments of a routine's body. */
  public void run(double[] given, double[] memory) {
    for (int at = 0; at < numbers.length; at++) {
      double[] x = arguments[at];
      for (int i = 0; i < x.length; i++) {
        x[i] = numbers[operands[at][i]];
      }
      Operation operation = values.get(at).operation();
      numbers[at] = switch (operation) {
        case Read(int input) -> given[input];
        case Parameter(int index) -> given[index];
        case Recall(int slot) -> memory[slot];
        case Call _ -> Objects.requireNonNull(bodies.get(at)).resultOf(x);
        default -> apply(operation, x);
      };
    }
  }

  /** For a single result that needs no memory. */
  public double resultOf(double... given) {
    run(given, NO_MEMORY);
    return numbers[numbers.length - 1];
  }

  public static double apply(Operation operation, double... x) {
    return switch (operation) {
      case Constant(double number) -> number;
      case Sum(double[] weights, double constant) -> {
        double sum = constant;
        for (int i = 0; i < x.length; i++) {
          sum += weights[i] * x[i];
        }
        yield sum;
      }
      case Lookup(double[] table) -> x[0] >= 0 && x[0] < table.length ? table[(int) x[0]] : 0;
      case Call(Routine routine) -> new Interpreter(List.of(routine.body())).resultOf(x);
      case Primitive primitive -> primitive.apply(x);
      case Read _,Recall _,Parameter _ -> throw new IllegalArgumentException(operation + " depends on the row");
    };
  }
}
