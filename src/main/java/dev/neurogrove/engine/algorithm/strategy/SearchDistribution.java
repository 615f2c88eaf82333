package dev.neurogrove.engine.algorithm.strategy;

import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The state of CMA-ES: a normal distribution of points, and the two paths by which it adapts.
 *
 * @param updates the generations that it has learned from
 */
public record SearchDistribution(double[] mean, double stepSize, Covariance covariance, double[] stepPath,
    double[] covariancePath, int updates) {
  /** Above so many dimensions a full matrix learns too slowly to repay its time. */
  public static final int MOST_FOR_FULL_MATRIX = 300;
  /** Keeps points finite as floats where a cost rewards ever larger ones. */
  private static final double WIDEST = 1e6;

  /** Points that were drawn: each is the mean plus the step size times a step, and each step a shaped normal vector. */
  public record Draw(double[][] normals, double[][] steps, double[][] points) {}

  /** With a standard deviation for each coordinate, and no correlation. */
  public static SearchDistribution around(double[] mean, double[] deviations, boolean diagonal) {
    return new SearchDistribution(mean, 1,
        Covariance.of(Arrays.stream(deviations).map(deviation -> deviation * deviation).toArray(), diagonal),
        new double[mean.length], new double[mean.length], 0);
  }

  public static int usualPopulation(long dimensions) {
    return 4 + (int) (3 * StrictMath.log((double) dimensions));
  }

  /** The memory of one generation, with the state before and after it and a checkpoint. */
  public static long bytes(long dimensions, long population, boolean diagonal) {
    return Double.BYTES * dimensions * (5 * population + 32 + (diagonal ? 0 : 4 * dimensions));
  }

  /** If mirrored, every second point lies opposite the one before it. */
  public Draw draw(int population, boolean mirrored, RandomStream random) {
    Draw draw = new Draw(new double[population][mean.length], new double[population][], new double[population][]);
    for (int k = 0; k < population; k++) {
      double[] normal = draw.normals[k];
      for (int i = 0; i < normal.length; i++) {
        normal[i] = mirrored && k % 2 == 1 ? -draw.normals[k - 1][i] : random.nextGaussian();
      }
      draw.steps[k] = covariance.shape(normal);
      draw.points[k] = mix(1, mean, stepSize, draw.steps[k]);
    }
    return draw;
  }

  /**
   * The distribution after a generation.
   *
   * @param leastDeviation the step size grows where it must, to keep the coordinates' root mean square deviation above this
   */
  public SearchDistribution learn(Draw draw, Cost[] costs, double leastDeviation) {
    int n = mean.length;
    LearningRates rates = new LearningRates(n, costs.length, covariance.diagonal());
    int[] order = IntStream.range(0, costs.length).boxed().sorted(Comparator.comparing(k -> costs[k]))
        .mapToInt(k -> k).toArray();
    double[] normal = new double[n];
    for (int rank = 0; rank < rates.parents; rank++) {
      normal = mix(1, normal, rates.weights[rank], draw.normals[order[rank]]);
    }
    double[] step = covariance.shape(normal);
    double[] newStepPath = follow(stepPath, rates.stepPath, rates.mass, normal);
    double length = Math.sqrt(squaredLength(newStepPath)) / rates.usualLength;
    // While the step size is far too small, the covariance path waits for it, or the matrix would stretch instead.
    boolean waits =
        length / Math.sqrt(1 - StrictMath.pow(1 - rates.stepPath, 2.0 * (updates + 1))) >= 1.4 + 2.0 / (n + 1);
    double[] newCovariancePath = follow(covariancePath, rates.covariancePath, waits ? 0 : rates.mass, step);
    Covariance learned = adapt(rates, draw, order, newCovariancePath, waits);
    double spread = rootMeanVariance(learned);
    double newStepSize = stepSize * StrictMath.exp(Math.min(1, rates.stepPath / rates.damping * (length - 1)));
    return new SearchDistribution(mix(1, mean, stepSize, step),
        Math.min(Math.max(newStepSize, leastDeviation / spread), WIDEST / spread), learned, newStepPath,
        newCovariancePath, updates + 1);
  }

  public SearchDistribution narrowed(double factor) {
    return new SearchDistribution(mean, stepSize * factor, covariance, stepPath, covariancePath, updates);
  }

  /** The root mean square of the coordinates' standard deviations. */
  public double deviation() {
    return stepSize * rootMeanVariance(covariance);
  }

  private Covariance adapt(LearningRates rates, Draw draw, int[] order, double[] path, boolean waits) {
    int n = mean.length;
    double[][] vectors = new double[order.length + 1][];
    double[] weights = new double[vectors.length];
    for (int rank = 0; rank < order.length; rank++) {
      double weight = rates.rankMu * rates.weights[rank];
      vectors[rank] = draw.steps[order[rank]];
      // A bad step counts as if of the usual length, which keeps the matrix positive definite.
      weights[rank] = weight < 0 ? weight * n / squaredLength(draw.normals[order[rank]]) : weight;
    }
    vectors[order.length] = path;
    weights[order.length] = rates.rankOne;
    double lost = waits ? rates.covariancePath * (2 - rates.covariancePath) : 0;
    Covariance blended =
        covariance.blended(1 - rates.rankOne * (1 - lost) - rates.rankMu * rates.weightSum(), vectors, weights);
    // The matrix moves slowly in many dimensions, so an older factor serves.
    int gap = (int) Math.max(1, 1 / (2.0 * n * (rates.rankOne + rates.rankMu)));
    return (updates + 1) % gap == 0 ? blended.factored() : blended;
  }

  private double rootMeanVariance(Covariance matrix) {
    double sum = 0;
    for (int i = 0; i < mean.length; i++) {
      sum += matrix.variance(i);
    }
    return Math.sqrt(sum / mean.length);
  }

  private static double[] follow(double[] path, double rate, double mass, double[] step) {
    return mix(1 - rate, path, Math.sqrt(rate * (2 - rate) * mass), step);
  }

  private static double[] mix(double timesA, double[] a, double timesB, double[] b) {
    double[] mixed = new double[a.length];
    for (int i = 0; i < mixed.length; i++) {
      mixed[i] = timesA * a[i] + timesB * b[i];
    }
    return mixed;
  }

  private static double squaredLength(double[] vector) {
    double sum = 0;
    for (double value : vector) {
      sum += value * value;
    }
    return sum;
  }
}
