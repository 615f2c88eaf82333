package dev.neurogrove.engine.editing;

import dev.neurogrove.engine.training.Activations;
import dev.neurogrove.engine.vectors.Columns;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Some of one neuron's connections and its bias, with the inverse of the loss's curvature among them. That tells what
 * cutting a connection costs once the others have made up for it, and how they must change to do so: Optimal Brain
 * Surgeon, within one neuron.
 */
final class BrainSurgeon {

  /** Bounds the cubic cost of the inverse. A neuron with more connections is taken in several parts. */
  static final int MAX_CONNECTIONS = 48;
  private static final double RIDGE = 1e-4;

  private final EditableNetwork.Neuron neuron;
  private final int[] sources;
  /** Those of the sources, and last the change of the bias. */
  private final double[] weights;
  private final double[][] inverse;
  private final boolean[] cut;

  /** With no row weights, the curvature is taken as flat, so that a cut costs its squared weight. */
  BrainSurgeon(EditableNetwork.Neuron neuron, int[] sources, Activations activations, float @Nullable [] rowWeights) {
    this.neuron = neuron;
    this.sources = sources;
    int size = sources.length + 1;
    weights = new double[size];
    inverse = new double[size][size];
    cut = new boolean[sources.length];
    for (int i = 0; i < size; i++) {
      weights[i] = i < sources.length ? neuron.weights.getOrDefault(sources[i], 0f) : 0;
      inverse[i][i] = 1;
    }
    if (rowWeights != null) {
      measureCurvature(activations, rowWeights);
      invert();
    }
  }

  /**
   * How much each row counts in the curvature. The usual estimate is its squared delta, which the few worst rows would
   * dominate, so this takes the absolute deltas, scaled to the same sum.
   */
  static float[] rowWeights(float[] deltas) {
    double sum = Float.MIN_NORMAL;
    for (float delta : deltas) {
      sum += Math.abs(delta);
    }
    float scale = (float) (Columns.dot(deltas, deltas) / sum);
    float[] rowWeights = new float[deltas.length];
    for (int row = 0; row < deltas.length; row++) {
      rowWeights[row] = scale * Math.abs(deltas[row]);
    }
    return rowWeights;
  }

  private void measureCurvature(Activations activations, float[] rowWeights) {
    float[] weighted = new float[rowWeights.length];
    float[] ones = new float[rowWeights.length];
    Arrays.fill(ones, 1);
    double total = Columns.dot(rowWeights, ones);
    for (int i = 0; i <= sources.length; i++) {
      float[] column = i < sources.length ? activations.values()[sources[i]] : ones;
      for (int row = 0; row < weighted.length; row++) {
        weighted[row] = rowWeights[row] * column[row];
      }
      for (int j = 0; j < i; j++) {
        inverse[i][j] = Columns.dot(weighted, activations.values()[sources[j]]);
        inverse[j][i] = inverse[i][j];
      }
      inverse[i][i] = Columns.dot(weighted, column) * (1 + RIDGE) + RIDGE * total + 1e-30;
    }
  }

  /** Gauss-Jordan in place, which needs no pivoting on a positive definite matrix. */
  private void invert() {
    for (int pivot = 0; pivot < inverse.length; pivot++) {
      double[] row = inverse[pivot];
      double scale = 1 / row[pivot];
      row[pivot] = 1;
      for (int j = 0; j < row.length; j++) {
        row[j] *= scale;
      }
      for (int i = 0; i < inverse.length; i++) {
        if (i != pivot) {
          double times = inverse[i][pivot];
          inverse[i][pivot] = 0;
          subtract(inverse[i], row, times);
        }
      }
    }
  }

  int size() {
    return sources.length;
  }

  int source(int position) {
    return sources[position];
  }

  boolean isCut(int position) {
    return cut[position];
  }

  /** How much cutting a connection would raise the loss, up to a factor that is the same for all neurons. */
  double harm(int position) {
    return weights[position] * weights[position] / inverse[position][position];
  }

  /** The position of the least harmful cut, or -1 where none is left. */
  int weakest() {
    int weakest = -1;
    for (int position = 0; position < sources.length; position++) {
      if (!cut[position] && (weakest < 0 || harm(position) < harm(weakest))) {
        weakest = position;
      }
    }
    return weakest;
  }

  void cut(int position) {
    double[] pivot = inverse[position];
    subtract(weights, pivot, weights[position] / pivot[position]);
    for (int i = 0; i < inverse.length; i++) {
      if (i != position && (i == sources.length || !cut[i])) {
        subtract(inverse[i], pivot, inverse[i][position] / pivot[position]);
      }
    }
    cut[position] = true;
    neuron.weights.remove(sources[position]);
  }

  /** Hands the changed weights to the neuron. Call it once, after the last cut. */
  void close() {
    for (int position = 0; position < sources.length; position++) {
      if (!cut[position]) {
        neuron.weights.put(sources[position], (float) weights[position]);
      }
    }
    neuron.bias += (float) weights[sources.length];
  }

  private static void subtract(double[] row, double[] other, double times) {
    for (int j = 0; j < row.length; j++) {
      row[j] -= times * other[j];
    }
  }
}
