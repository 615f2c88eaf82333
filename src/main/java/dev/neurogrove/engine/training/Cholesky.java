package dev.neurogrove.engine.training;

/**
 * Solves a symmetric, positive definite system. Its inner loops add multiples of rows to a row, which the compiler
 * vectorises with no change in the bits.
 */
final class Cholesky {

  /** The factor U of UᵀU, with rows and columns in reverse, so that each row fills the start of its array. */
  private final double[][] factor;

  Cholesky(int size) {
    factor = new double[size][];
    for (int i = 0; i < size; i++) {
      factor[i] = new double[i + 1];
    }
  }

  /** Takes a lower triangle and more for its diagonal. Returns false if the sum is not positive definite. */
  boolean decompose(float[][] matrix, double[] diagonal) {
    for (int i = factor.length - 1; i >= 0; i--) {
      double[] row = factor[i];
      for (int j = 0; j <= i; j++) {
        row[j] = matrix[i][j];
      }
      row[i] += diagonal[i];
      int k = i + 1;
      for (; k + 3 < factor.length; k += 4) {
        subtractFour(row, factor[k], factor[k + 1], factor[k + 2], factor[k + 3]);
      }
      for (; k < factor.length; k++) {
        subtract(row, factor[k], factor[k][i], i + 1);
      }
      if (!(row[i] > 0)) {
        return false;
      }
      double scale = 1 / Math.sqrt(row[i]);
      for (int j = 0; j <= i; j++) {
        row[j] *= scale;
      }
    }
    return true;
  }

  /** Replaces the right-hand side by the solution. */
  void solve(double[] values) {
    for (int i = factor.length - 1; i >= 0; i--) {
      values[i] /= factor[i][i];
      subtract(values, factor[i], values[i], i);
    }
    for (int i = 0; i < factor.length; i++) {
      double rest = values[i];
      for (int j = 0; j < i; j++) {
        rest -= factor[i][j] * values[j];
      }
      values[i] = rest / factor[i][i];
    }
  }

  private static void subtract(double[] row, double[] other, double times, int length) {
    for (int j = 0; j < length; j++) {
      row[j] -= times * other[j];
    }
  }

  private static void subtractFour(double[] row, double[] a, double[] b, double[] c, double[] d) {
    int last = row.length - 1;
    double timesA = a[last];
    double timesB = b[last];
    double timesC = c[last];
    double timesD = d[last];
    for (int j = 0; j < row.length; j++) {
      row[j] -= (timesA * a[j] + timesB * b[j]) + (timesC * c[j] + timesD * d[j]);
    }
  }
}
