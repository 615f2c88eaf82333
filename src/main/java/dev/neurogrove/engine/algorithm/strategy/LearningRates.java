package dev.neurogrove.engine.algorithm.strategy;

import java.util.Arrays;

/** The constants of CMA-ES for a dimension and a population, as in Hansen's tutorial (2016), with negative weights. */
final class LearningRates {
  /** By rank. Those of the better half are positive and add up to 1. */
  final double[] weights;
  final int parents;
  /** The variance-effective number of parents. */
  final double mass;
  final double stepPath;
  final double damping;
  final double covariancePath;
  final double rankOne;
  final double rankMu;
  /** The expected length of a standard normal vector. */
  final double usualLength;

  LearningRates(int n, int population, boolean diagonal) {
    parents = population / 2;
    double[] raw = new double[population];
    Arrays.setAll(raw, rank -> StrictMath.log((population + 1) / 2.0) - StrictMath.log(rank + 1));
    double good = sum(raw, 0, parents, false);
    double bad = -sum(raw, parents, population, false);
    mass = good * good / sum(raw, 0, parents, true);
    double badMass = bad * bad / sum(raw, parents, population, true);
    stepPath = (mass + 2) / (n + mass + 5);
    damping = 1 + 2 * Math.max(0, Math.sqrt((mass - 1) / (n + 1)) - 1) + stepPath;
    covariancePath = (4 + mass / n) / (n + 4 + 2 * mass / n);
    // A diagonal has fewer numbers to learn, and so learns faster (Ros and Hansen 2008).
    double haste = diagonal ? (n + 2) / 3.0 : 1;
    rankOne = haste * 2 / ((n + 1.3) * (n + 1.3) + mass);
    rankMu = Math.min(1 - rankOne, haste * 2 * (0.25 + mass - 2 + 1 / mass) / ((n + 2.0) * (n + 2) + mass));
    usualLength = Math.sqrt(n) * (1 - 1 / (4.0 * n) + 1 / (21.0 * n * n));
    double badShare = Math.min(Math.min(1 + rankOne / rankMu, 1 + 2 * badMass / (mass + 2)),
        (1 - rankOne - rankMu) / (n * rankMu));
    weights = new double[population];
    Arrays.setAll(weights, rank -> rank < parents ? raw[rank] / good : raw[rank] * badShare / bad);
  }

  double weightSum() {
    return sum(weights, 0, weights.length, false);
  }

  private static double sum(double[] values, int from, int to, boolean squared) {
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += squared ? values[i] * values[i] : values[i];
    }
    return sum;
  }
}
