package dev.neurogrove.engine.fitness;

import java.util.Arrays;

/**
 * A named quantity that says something of a network, a generation or a run. {@link Measures} lists them.
 *
 * @param name as in JSON and CSV files
 * @param label as on a page
 */
public record Measure(String name, String label, Direction direction, Form form, String description) {

  /** Which way is better. */
  public enum Direction {
    LOWER,
    HIGHER,
    NEITHER
  }

  public enum Form {
    NUMBER,
    /** A whole number. */
    COUNT,
    /** Several numbers of single precision, such as one for each layer. */
    LIST
  }

  public Measurement of(double value) {
    return new Measurement(name, form, new double[]{Double.isFinite(value) ? value : Double.NaN});
  }

  public Measurement of(float[] list) {
    double[] values = new double[list.length];
    Arrays.setAll(values, index -> list[index]);
    return new Measurement(name, form, values);
  }
}
