package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each row's error counts for in a network's cost. */
final class ErrorWeights {
  private ErrorWeights() {}

  /**
   * The typical {@link Patterns#scale} of a forecast's rows. Scales are taken relative to it, so that their squares
   * stay within a float.
   */
  static double typicalScale(Patterns rows, Head.Numeric head) {
    return IntStream.range(0, rows.rows()).mapToDouble(row -> Math.abs(rows.scale(head, row))).average().orElse(1);
  }

  /**
   * What each row's squared error is multiplied by: none where all count alike, one array for all heads, or one for
   * each. In a forecast the same error of an output is a larger error of the target where the scale is larger.
   */
  static float[][] ofErrors(Patterns rows, List<Head> heads) {
    if (rows.history() == null || heads.getFirst() instanceof Head.Classes) {
      return Stream.ofNullable(rows.weights()).toArray(float[][]::new);
    }
    float[][] weights = new float[heads.size()][rows.rows()];
    for (int target = 0; target < weights.length; target++) {
      Head.Numeric head = (Head.Numeric) heads.get(target);
      double typical = typicalScale(rows, head);
      for (int row = 0; row < rows.rows(); row++) {
        double scale = rows.scale(head, row) / typical;
        weights[target][row] = (float) (rows.weight(row) * scale * scale);
      }
    }
    return weights;
  }
}
