package dev.neurogrove.engine.algorithm.strategy;

import java.util.Arrays;

/**
 * A covariance matrix C, with a factor A for which A Aᵀ = C as it was when last factored. A triangular factor takes the
 * place of CMA-ES's eigenvectors, as in Krause, Arbonès and Igel (2016), and costs far less to find.
 *
 * @param rows C's lower triangle, or for a diagonal matrix one row that holds the diagonal
 * @param columns A's columns down to the diagonal, or for a diagonal matrix one that holds the diagonal
 */
public record Covariance(boolean diagonal, double[][] rows, double[][] columns) {
  /** A pivot is kept above this share of its variance, so that rounding cannot leave the matrix without a factor. */
  private static final double LEAST_PIVOT = 1e-14;

  static Covariance of(double[] variances, boolean diagonal) {
    double[][] rows = {variances};
    if (!diagonal) {
      rows = new double[variances.length][];
      for (int i = 0; i < rows.length; i++) {
        rows[i] = new double[i + 1];
        rows[i][i] = variances[i];
      }
    }
    return new Covariance(diagonal, rows, rows).factored();
  }

  double variance(int i) {
    return rows[diagonal ? 0 : i][i];
  }

  /** A z, which has covariance C if z is standard normal. */
  double[] shape(double[] z) {
    double[] y = new double[z.length];
    if (diagonal) {
      for (int i = 0; i < y.length; i++) {
        y[i] = columns[0][i] * z[i];
      }
      return y;
    }
    // Four columns at a time, with the ends by which the longer ones stick out done apart.
    int first = z.length % 4;
    for (int k = 0; k < z.length; k++) {
      for (int i = k < first ? 0 : k - (k - first) % 4 + 1; i <= k; i++) {
        y[i] += z[k] * columns[k][i];
      }
    }
    for (int k = first; k < z.length; k += 4) {
      addFour(y, k + 1, columns, k, z);
    }
    return y;
  }

  /** kept C plus each vector's outer product times its weight, with the factor as it was. */
  Covariance blended(double kept, double[][] vectors, double[] weights) {
    double[][] blended = new double[rows.length][];
    double[] times = new double[vectors.length];
    for (int i = 0; i < rows.length; i++) {
      double[] row = new double[rows[i].length];
      addOne(row, row.length, rows[i], kept);
      for (int k = 0; k < vectors.length; k++) {
        times[k] = weights[k] * vectors[k][i];
        if (diagonal) {
          addSquares(row, vectors[k], weights[k]);
        }
      }
      if (!diagonal) {
        addAll(row, vectors, 0, times);
      }
      blended[i] = row;
    }
    return new Covariance(diagonal, blended, columns);
  }

  Covariance factored() {
    if (diagonal) {
      return new Covariance(true, rows, new double[][]{Arrays.stream(rows[0]).map(Math::sqrt).toArray()});
    }
    double[][] factor = new double[rows.length][];
    double[] times = new double[rows.length];
    for (int i = rows.length - 1; i >= 0; i--) {
      double[] column = rows[i].clone();
      for (int k = i + 1; k < rows.length; k++) {
        times[k] = -factor[k][i];
      }
      addAll(column, factor, i + 1, times);
      column[i] = Math.max(column[i], LEAST_PIVOT * Math.abs(rows[i][i]));
      double scale = 1 / Math.sqrt(column[i]);
      for (int j = 0; j <= i; j++) {
        column[j] *= scale;
      }
      factor[i] = column;
    }
    return new Covariance(false, rows, factor);
  }

  /** Adds the vectors from the first on, each times its number. The compiler vectorises these with no change in bits. */
  private static void addAll(double[] sum, double[][] vectors, int first, double[] times) {
    int k = first;
    for (; k + 3 < vectors.length; k += 4) {
      addFour(sum, sum.length, vectors, k, times);
    }
    for (; k < vectors.length; k++) {
      addOne(sum, sum.length, vectors[k], times[k]);
    }
  }

  private static void addFour(double[] sum, int length, double[][] vectors, int first, double[] times) {
    double[] a = vectors[first];
    double[] b = vectors[first + 1];
    double[] c = vectors[first + 2];
    double[] d = vectors[first + 3];
    double timesA = times[first];
    double timesB = times[first + 1];
    double timesC = times[first + 2];
    double timesD = times[first + 3];
    for (int i = 0; i < length; i++) {
      sum[i] += (timesA * a[i] + timesB * b[i]) + (timesC * c[i] + timesD * d[i]);
    }
  }

  private static void addOne(double[] sum, int length, double[] vector, double times) {
    for (int i = 0; i < length; i++) {
      sum[i] += times * vector[i];
    }
  }

  private static void addSquares(double[] sum, double[] vector, double times) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += times * vector[i] * vector[i];
    }
  }
}
