package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** The measures of a numeric target, in its own units. */
final class NumberTally implements TargetTally {
  static final Map<Measure, ToDoubleFunction<NumberTally>> FORMULAS = Map.of(
      Measures.ERROR, tally -> Math.sqrt(tally.squared / tally.spread),
      Measures.RMSE, tally -> Math.sqrt(tally.squared / tally.weight),
      Measures.MAX_ERROR, tally -> tally.largest,
      Measures.MAE, tally -> tally.absolute / tally.weight,
      Measures.R2, tally -> 1 - tally.squared / tally.spread);

  private final double[] actual;
  private final IntToDoubleFunction predicted;
  private final double weight;
  private final double spread;
  private double squared;
  private double absolute;
  private double largest;

  NumberTally(Patterns rows, double[] actual, IntToDoubleFunction predicted) {
    this.actual = actual;
    this.predicted = predicted;
    weight = rows.totalWeight();
    spread = spread(rows, row -> actual[row]);
    for (int row = 0; row < rows.rows(); row++) {
      double distance = Math.abs(predicted.applyAsDouble(row) - actual[row]);
      squared += rows.weight(row) * distance * distance;
      absolute += rows.weight(row) * distance;
      largest = Math.max(largest, distance);
    }
  }

  /** The weighted sum of squared deviations from the mean. */
  static double spread(Patterns rows, IntToDoubleFunction values) {
    double sum = 0;
    boolean constant = true;
    for (int row = 0; row < rows.rows(); row++) {
      sum += rows.weight(row) * values.applyAsDouble(row);
      constant &= values.applyAsDouble(row) == values.applyAsDouble(0);
    }
    double mean = sum / rows.totalWeight();
    double spread = 0;
    // Rounding in the mean must not give a constant a tiny spread.
    for (int row = 0; row < rows.rows() && !constant; row++) {
      double deviation = values.applyAsDouble(row) - mean;
      spread += rows.weight(row) * (deviation * deviation);
    }
    return spread;
  }

  @Override
  public double value(Measure measure) {
    return FORMULAS.getOrDefault(measure, _ -> Double.NaN).applyAsDouble(this);
  }

  @Override
  public double loss(int row) {
    double difference = predicted.applyAsDouble(row) - actual[row];
    return difference * difference / (spread > 0 ? spread : 1);
  }
}
