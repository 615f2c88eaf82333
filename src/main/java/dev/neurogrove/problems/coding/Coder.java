package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Applies a fitted coding to rows of a column. Training and predictions both come through here. */
public final class Coder {

  /** The squares of two million such targets still add up to a float. */
  private static final float TARGET_LIMIT = 1e15f;

  private Coder() {}

  /** One array for each of the network's inputs that this input gives. */
  public static float[][] code(Input input, Lagged cells) {
    ColumnView own = cells.at(input.stepsBack() + 1);
    if (input instanceof Input.Numeric number) {
      return new float[][]{scaled(number, Anchor.relative(number.anchor(), own, cells))};
    }
    int[] indexOfCode = indexes(own.column().labels(), input.categories());
    float[][] coded = new float[input.codedNames().size()][own.size()];
    for (int i = 0; i < own.size(); i++) {
      double cell = own.get(i);
      if (input.readsTime() && !Double.isNaN(cell)) {
        codeTime(input, cell, coded, i);
      } else if (!Double.isNaN(cell) && indexOfCode[(int) cell] >= 0) {
        codeCategory(input, indexOfCode[(int) cell], coded, i);
      }
    }
    return coded;
  }

  private static float[] scaled(Input.Numeric number, ColumnView values) {
    float[] coded = new float[values.size()];
    for (int i = 0; i < coded.length; i++) {
      double value = values.get(i);
      coded[i] = within(((Double.isNaN(value) ? number.fill() : value) - number.center()) * number.factor(),
          Input.Numeric.LIMIT);
    }
    return coded;
  }

  private static void codeCategory(Input input, int index, float[][] coded, int row) {
    switch (input) {
      case Input.Binary _ -> coded[0][row] = index == 0 ? -1 : 1;
      case Input.Lookup lookup -> {
        for (int part = 0; part < coded.length; part++) {
          coded[part][row] = lookup.values().get(index).get(part);
        }
      }
      default -> coded[index][row] = 1;
    }
  }

  private static void codeTime(Input input, double time, float[][] coded, int row) {
    switch (input) {
      case Input.Weekday weekday -> coded[Step.weekday(time + weekday.ahead())][row] = 1;
      case Input.Elapsed span -> coded[0][row] = within(2 * (time - span.from()) / (span.to() - span.from()) - 1, 1);
      case Input.Cycle cycle -> {
        double turns = (time + cycle.ahead()) / cycle.period();
        double angle = 2 * Math.PI * (turns - Math.floor(turns));
        for (int j = 1; j <= cycle.harmonics(); j++) {
          coded[2 * j - 2][row] = (float) StrictMath.sin(j * angle);
          coded[2 * j - 1][row] = (float) StrictMath.cos(j * angle);
        }
      }
      default -> throw new IllegalArgumentException(input.key() + " is no time");
    }
  }

  /** One array for each of the target's outputs. No cell may be missing, and any anchor has been applied. */
  public static float[][] code(Target target, ColumnView values) {
    float[][] coded = new float[target.head(0).outputs()][values.size()];
    for (int i = 0; i < values.size(); i++) {
      double value = values.get(i);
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

  /** The same for the values that a forecast with this past should give. */
  public static float[] code(Target.Numeric target, ColumnView values, Lagged past) {
    return code(target, Anchor.relative(target.anchor(), values, past))[0];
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
