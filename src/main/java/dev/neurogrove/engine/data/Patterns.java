package dev.neurogrove.engine.data;

import java.util.Arrays;

/**
 * Rows coded for a network, column by column: {@code inputs[input][row]} and {@code targets[output][row]}. Classes
 * are coded as 0 and 1, and numbers are standardised. The arrays never change once they are here, and columns may be
 * longer than {@code rows}.
 */
public record Patterns(int rows, float[][] inputs, float[][] targets) {

  public boolean isEmpty() {
    return rows == 0;
  }

  /** A copy that holds the given rows in the given order. */
  public Patterns select(int[] chosen) {
    return new Patterns(chosen.length, select(inputs, chosen), select(targets, chosen));
  }

  /** A copy that holds these rows and then the others. */
  public Patterns followedBy(Patterns more) {
    return new Patterns(rows + more.rows, join(inputs, more.inputs, more.rows), join(targets, more.targets, more.rows));
  }

  public Patterns withTargets(float[][] changed) {
    return new Patterns(rows, inputs, changed);
  }

  private float[][] join(float[][] columns, float[][] moreColumns, int moreRows) {
    float[][] joined = new float[columns.length][];
    for (int column = 0; column < columns.length; column++) {
      joined[column] = Arrays.copyOf(columns[column], rows + moreRows);
      System.arraycopy(moreColumns[column], 0, joined[column], rows, moreRows);
    }
    return joined;
  }

  private static float[][] select(float[][] columns, int[] chosen) {
    float[][] selected = new float[columns.length][chosen.length];
    for (int column = 0; column < columns.length; column++) {
      for (int row = 0; row < chosen.length; row++) {
        selected[column][row] = columns[column][chosen[row]];
      }
    }
    return selected;
  }
}
