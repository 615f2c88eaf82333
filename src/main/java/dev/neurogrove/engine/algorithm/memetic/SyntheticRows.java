package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Makes up inputs that could have been in the table. Each starts from a real row, moves part of the way to one
 * neighbour, and is shaken along the line between two others, which keeps the local shape of the data.
 */
final class SyntheticRows {

  private static final float MAX_PULL = 0.5f;
  private static final float SHAKE = 0.4f;

  private final Patterns real;
  private final Neighbours neighbours;

  SyntheticRows(Patterns real, Neighbours neighbours) {
    this.real = real;
    this.neighbours = neighbours;
  }

  /** Rows with no targets, each with the weight of the real row that it starts from. */
  Patterns draw(int count, RandomStream random, Workers workers) {
    int[] origins = new int[count];
    int[][] others = new int[3][count];
    float[] pulls = new float[count];
    float[] shakes = new float[count];
    for (int row = 0; row < count; row++) {
      origins[row] = row % neighbours.ofRow().length;
      int[] near = neighbours.ofRow()[origins[row]];
      for (int[] other : others) {
        other[row] = near[random.nextInt(near.length)];
      }
      pulls[row] = random.nextFloat(0, MAX_PULL);
      shakes[row] = SHAKE * (float) random.nextGaussian();
    }
    float[][] inputs = new float[real.inputs().length][count];
    int[] donors = origins;
    boolean[] taken = new boolean[real.rows()];
    for (int input = 0; input < inputs.length; input++) {
      workers.checkInterrupted();
      float[] column = real.inputs()[input];
      float low = column[0];
      float high = column[0];
      for (float value : column) {
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
      if (hasOnly(column, low, high)) {
        if (!joinsCategory(column, high, taken) || input == 0) {
          donors = IntStream.range(0, count).map(row -> random.chance(pulls[row]) ? others[0][row] : origins[row])
              .toArray();
        }
        for (int row = 0; row < count; row++) {
          inputs[input][row] = column[donors[row]];
        }
      } else {
        Arrays.fill(taken, true);
        for (int row = 0; row < count; row++) {
          float own = column[origins[row]];
          inputs[input][row] = Math.clamp(own + pulls[row] * (column[others[0][row]] - own)
              + shakes[row] * (column[others[1][row]] - column[others[2][row]]), low, high);
        }
      }
    }
    float[] weights = real.weights() == null ? null : new float[count];
    for (int row = 0; weights != null && row < count; row++) {
      weights[row] = real.weight(origins[row]);
    }
    return new Patterns(count, inputs, new float[0][], weights, null);
  }

  private static boolean hasOnly(float[] column, float low, float high) {
    return IntStream.range(0, column.length).allMatch(row -> column[row] == low || column[row] == high);
  }

  /**
   * Whether a two-valued column is never high together with those just before it, as the columns of one category are.
   * Those must all come from one row. Notes the rows in which the category, old or new, is high.
   */
  private static boolean joinsCategory(float[] column, float high, boolean[] taken) {
    boolean joins = IntStream.range(0, column.length).noneMatch(row -> taken[row] && column[row] == high);
    for (int row = 0; row < column.length; row++) {
      taken[row] = column[row] == high || (joins && taken[row]);
    }
    return joins;
  }
}
