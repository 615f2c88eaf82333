package dev.neurogrove.engine.data;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows coded for a network, column by column: {@code inputs[input][row]} and {@code targets[output][row]}. Classes
 * are coded as 0 and 1, and numbers are standardised. The arrays never change once they are here, and columns may be
 * longer than {@code rows}.
 *
 * @param weights how much each row counts: positive and 1 on average over the training rows, or null where all count alike
 * @param history for a forecast, what each row takes from its series
 * @param groups from 0, a number that rows share if they are no independent cases; null where each is
 */
public record Patterns(int rows, float[][] inputs, float[][] targets, float @Nullable [] weights,
    @Nullable History history, int @Nullable [] groups) {

  public Patterns(int rows, float[][] inputs, float[][] targets, float @Nullable [] weights,
      @Nullable History history) {
    this(rows, inputs, targets, weights, history, null);
  }

  public Patterns(int rows, float[][] inputs, float[][] targets) {
    this(rows, inputs, targets, null, null);
  }

  public boolean isEmpty() {
    return rows == 0;
  }

  public float weight(int row) {
    return weights == null ? 1 : weights[row];
  }

  public double totalWeight() {
    return weights == null ? rows : IntStream.range(0, rows).mapToDouble(this::weight).sum();
  }

  /** What a network's output, or a coded target, stands for in a row, in the target's own units. */
  public double value(Head.Numeric head, float output, int row) {
    double value = head.mean() + head.deviation() * output;
    return history == null ? value : history.bases()[head.firstOutput()][row] + scale(head, row) * value;
  }

  /** In a row, an output that is off by 1 is off by this many of the head's deviations. */
  public double scale(Head.Numeric head, int row) {
    return history == null ? 1 : history.scales()[head.firstOutput()][row];
  }

  /** A copy that holds the given rows in the given order. */
  public Patterns select(int[] chosen) {
    return new Patterns(chosen.length, select(inputs, chosen), select(targets, chosen),
        weights == null ? null : select(new float[][]{weights}, chosen)[0],
        history == null ? null : history.select(chosen),
        groups == null ? null : Arrays.stream(chosen).map(row -> groups[row]).toArray());
  }

  /** A copy that holds these rows and then the others, without groups: each part numbers its own. */
  public Patterns followedBy(Patterns more) {
    float[] allWeights = null;
    if (weights != null || more.weights != null) {
      allWeights = new float[rows + more.rows];
      for (int row = 0; row < allWeights.length; row++) {
        allWeights[row] = row < rows ? weight(row) : more.weight(row - rows);
      }
    }
    return new Patterns(rows + more.rows, join(inputs, rows, more.inputs, more.rows),
        join(targets, rows, more.targets, more.rows), allWeights,
        history == null || more.history == null ? null : history.followedBy(more.history));
  }

  public Patterns withInputs(float[][] changed) {
    return new Patterns(rows, changed, targets, weights, history, groups);
  }

  public Patterns withTargets(float[][] changed) {
    return new Patterns(rows, inputs, changed, weights, history, groups);
  }

  public Patterns withWeights(float @Nullable [] changed) {
    return new Patterns(rows, inputs, targets, changed, history, groups);
  }

  public Patterns withHistory(@Nullable History changed) {
    return new Patterns(rows, inputs, targets, weights, changed, groups);
  }

  static float[][] join(float[][] columns, int rows, float[][] moreColumns, int moreRows) {
    float[][] joined = new float[columns.length][];
    for (int column = 0; column < columns.length; column++) {
      joined[column] = Arrays.copyOf(columns[column], rows + moreRows);
      System.arraycopy(moreColumns[column], 0, joined[column], rows, moreRows);
    }
    return joined;
  }

  static float[][] select(float[][] columns, int[] chosen) {
    float[][] selected = new float[columns.length][chosen.length];
    for (int column = 0; column < columns.length; column++) {
      for (int row = 0; row < chosen.length; row++) {
        selected[column][row] = columns[column][chosen[row]];
      }
    }
    return selected;
  }
}
