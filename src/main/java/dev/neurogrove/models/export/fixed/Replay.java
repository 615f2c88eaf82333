package dev.neurogrove.models.export.fixed;

import dev.neurogrove.models.graph.Interpreter;
import dev.neurogrove.models.graph.Value;
import java.util.Arrays;
import java.util.List;

/** Runs a graph's results, of which the last are its memory, over one row after another. */
final class Replay {

  final Interpreter interpreter;
  private final int[] results;
  private final double[] memory;

  Replay(List<Value> results, int memory) {
    interpreter = new Interpreter(results);
    this.results = results.stream().mapToInt(interpreter::place).toArray();
    this.memory = new double[memory];
  }

  double[] outputs(ExampleRows.Row row) {
    if (row.first()) {
      Arrays.fill(memory, 0);
    }
    interpreter.run(row.cells(), memory);
    int outputs = results.length - memory.length;
    Arrays.setAll(memory, slot -> interpreter.numbers()[results[outputs + slot]]);
    return Arrays.stream(results, 0, outputs).mapToDouble(place -> interpreter.numbers()[place]).toArray();
  }
}
