package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import java.util.Arrays;
import java.util.List;

/**
 * What a network should answer for some rows.
 *
 * @param rows gives their count, their weights and a forecast's history
 * @param values by target and then by row: a label's index, or a number in the target's units. The index after the
 *     last stands for any label that the network does not know.
 */
public record TrueValues(Patterns rows, double[][] values) {
  public static TrueValues of(Patterns rows, List<Head> heads) {
    double[][] values = new double[heads.size()][rows.rows()];
    for (int target = 0; target < values.length; target++) {
      Arrays.setAll(values[target], switch (heads.get(target)) {
        case Head.Classes head -> row -> head.winner(rows.targets(), row, false);
        case Head.Numeric head -> row -> rows.value(head, rows.targets()[head.firstOutput()][row], row);
      });
    }
    return new TrueValues(rows, values);
  }
}
