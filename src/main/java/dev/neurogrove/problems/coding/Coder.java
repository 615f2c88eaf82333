package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Applies a fitted coding to rows of a column. Training and predictions both come through here. */
public final class Coder {

  /** The squares of two million such targets still add up to a float. */
  private static final float TARGET_LIMIT = 1e15f;

  private Coder() {}

  /** One array for each of the network's inputs that this input gives, from the cells {@code back} before the rows. */
  public static float[][] code(Input input, Column column, int[] rows, int back) {
    if (input instanceof Input.Numeric number) {
      float[] coded = new float[rows.length];
      for (int i = 0; i < rows.length; i++) {
        double value = column.get(rows[i] - back);
        coded[i] = within(((Double.isNaN(value) ? number.fill() : value) - number.center()) * number.factor(),
            Input.Numeric.LIMIT);
      }
      return new float[][]{coded};
    }
    int[] indexOfCode = indexes(column.labels(), input.categories());
    boolean binary = input instanceof Input.Binary;
    float[][] coded = new float[binary ? 1 : input.categories().size()][rows.length];
    for (int i = 0; i < rows.length; i++) {
      double code = column.get(rows[i] - back);
      int index = Double.isNaN(code) ? -1 : indexOfCode[(int) code];
      if (index >= 0) {
        coded[binary ? 0 : index][i] = binary && index == 0 ? -1 : 1;
      }
    }
    return coded;
  }

  /** One array for each of the target's outputs. No row may be missing. */
  public static float[][] code(Target target, Column column, int[] rows) {
    float[][] coded = new float[target.head(0).outputs()][rows.length];
    for (int i = 0; i < rows.length; i++) {
      double value = column.get(rows[i]);
      if (target instanceof Target.Numeric number) {
        coded[0][i] = within((value - number.mean()) / number.deviation(), TARGET_LIMIT);
      } else if (coded.length == 1) {
        coded[0][i] = (float) value;
      } else {
        coded[(int) value][i] = 1;
      }
    }
    return coded;
  }

  private static float within(double value, float limit) {
    return value > limit ? limit : value < -limit ? -limit : (float) value;
  }

  private static int[] indexes(List<String> labels, List<String> categories) {
    Map<String, Integer> index = new HashMap<>();
    categories.forEach(category -> index.put(category, index.size()));
    return labels.stream().mapToInt(label -> index.getOrDefault(label, -1)).toArray();
  }
}
