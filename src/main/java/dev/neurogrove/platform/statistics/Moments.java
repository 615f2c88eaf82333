package dev.neurogrove.platform.statistics;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/** The mean of a stream of values, with its 95% Student's t interval, in constant memory. */
public final class Moments {

  /** Each quantile is a root search, and a set of curves asks for the same one thousands of times. */
  private static final Map<Integer, Double> T_QUANTILES = new ConcurrentHashMap<>();

  private final Mean mean = Mean.create();
  private final StandardDeviation deviation = StandardDeviation.create();
  private int count;

  /** Passes over an undefined value. */
  public void add(double value) {
    if (Double.isFinite(value)) {
      mean.accept(value);
      deviation.accept(value);
      count++;
    }
  }

  public int count() {
    return count;
  }

  public @Nullable Double mean() {
    return count == 0 ? null : mean.getAsDouble();
  }

  public @Nullable Double standardDeviation() {
    return count < 2 ? null : deviation.getAsDouble();
  }

  public @Nullable Double low() {
    return count < 2 ? null : mean.getAsDouble() - margin();
  }

  public @Nullable Double high() {
    return count < 2 ? null : mean.getAsDouble() + margin();
  }

  private double margin() {
    double quantile = T_QUANTILES.computeIfAbsent(count - 1,
        freedom -> TDistribution.of(freedom).inverseCumulativeProbability(0.975));
    return quantile * deviation.getAsDouble() / Math.sqrt(count);
  }
}
