package dev.neurogrove.models.export.fixed;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.models.graph.Folding;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.RawInput;
import dev.neurogrove.models.graph.Routine;
import dev.neurogrove.models.graph.Value;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How large each value of a model's folded graph gets on the training rows, of which it may see only a sample. */
final class Ranges {

  private final List<Value> results;
  private final int outputs;
  private final List<InputScale> inputs;
  private final Replay replay;
  private final double[] largest;

  Ranges(ModelGraph graph, ExampleRows examples) {
    results = Folding.of(graph.results(), routine -> routine.role() != Routine.Role.CURVE);
    outputs = graph.outputs().size();
    List<ExampleRows.Row> rows = Stream.concat(examples.rows().stream(), rareRows(graph, examples.rows())).toList();
    inputs = IntStream.range(0, graph.inputs().size()).mapToObj(input -> InputScale.of(graph.inputs().get(input),
        rows.stream().mapToDouble(row -> row.cells()[input]).filter(Double::isFinite).summaryStatistics()))
        .toList();
    replay = new Replay(results, graph.memory().size());
    double[] numbers = replay.interpreter.numbers();
    largest = new double[numbers.length];
    for (ExampleRows.Row row : rows) {
      replay.outputs(row);
      for (int at = 0; at < numbers.length; at++) {
        largest[at] = Double.isFinite(numbers[at]) ? Math.max(largest[at], Math.abs(numbers[at])) : largest[at];
      }
    }
  }

  /**
   * A sample misses what is rare. So its first row is also tried with each extreme and category that it lacks. Very many
   * categories are coded by their effects, which vary little, so the first of them do.
   */
  private static Stream<ExampleRows.Row> rareRows(ModelGraph graph, List<ExampleRows.Row> sample) {
    return IntStream.range(0, sample.isEmpty() ? 0 : graph.inputs().size()).boxed().flatMap(index -> {
      RawInput input = graph.inputs().get(index);
      Set<Double> seen = sample.stream().map(row -> row.cells()[index]).collect(Collectors.toSet());
      return Stream.concat(input.extremes().stream(),
          IntStream.range(0, Math.min(input.categories().size(), Unfit.CATEGORIES)).asDoubleStream().boxed())
          .filter(value -> !seen.contains(value)).map(value -> {
            double[] cells = sample.getFirst().cells().clone();
            cells[index] = value;
            return new ExampleRows.Row(cells, new double[0], true);
          });
    });
  }

  /** The outputs, and then the memory. */
  List<Value> results() {
    return results;
  }

  List<Value> memory() {
    return results.subList(outputs, results.size());
  }

  List<InputScale> inputs() {
    return inputs;
  }

  double of(Value value) {
    return largest[replay.interpreter.place(value)];
  }
}
