package dev.neurogrove.engine.data;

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
