package dev.neurogrove.models.export.fixed;

import dev.neurogrove.models.graph.Folding;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.Routine;
import dev.neurogrove.models.graph.Value;
import java.util.List;
import java.util.stream.IntStream;

/** How large each value of a model's folded graph gets on some rows. */
final class Ranges {

  private final List<Value> results;
  private final int outputs;
  private final List<InputScale> inputs;
  private final Replay replay;
  private final double[] largest;

  Ranges(ModelGraph graph, ExampleRows examples) {
    results = Folding.of(graph.results(), routine -> routine.role() != Routine.Role.CURVE);
    outputs = graph.outputs().size();
    inputs = IntStream.range(0, graph.inputs().size()).mapToObj(input -> InputScale.of(graph.inputs().get(input),
        examples.rows().stream().mapToDouble(row -> row.cells()[input]).filter(Double::isFinite).summaryStatistics()))
        .toList();
    replay = new Replay(results, graph.memory().size());
    double[] numbers = replay.interpreter.numbers();
    largest = new double[numbers.length];
    for (ExampleRows.Row row : examples.rows()) {
      replay.outputs(row);
      for (int at = 0; at < numbers.length; at++) {
        largest[at] = Double.isFinite(numbers[at]) ? Math.max(largest[at], Math.abs(numbers[at])) : largest[at];
      }
    }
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
