package dev.neurogrove.engine.fitness;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.Set;

/**
 * A named quantity that says something of a network, a generation or a run. {@link Measures} lists them.
 *
 * @param name as in JSON and CSV files
 * @param label as on a page
 */
public record Measure(String name, String label, Direction direction, Unit unit, String description,
    Set<Scope> scopes) {

  /** Which way is better. */
  public enum Direction {
    @JsonProperty("lower")
    LOWER,
    @JsonProperty("higher")
    HIGHER,
    @JsonProperty("neither")
    NEITHER
  }

  public enum Unit {
    @JsonProperty("number")
    NUMBER,
    /** From 0 to 1, and best shown as a percentage. */
    @JsonProperty("share")
    SHARE,
    /** That of the target column. */
    @JsonProperty("target")
    TARGET,
    @JsonProperty("seconds")
    SECONDS,
    @JsonProperty("count")
    COUNT,
    /** Several numbers, such as one for each layer. */
    @JsonProperty("list")
    LIST
  }

  /** Where it is taken. */
  public enum Scope {
    /** Of a network, on each part of a problem. */
    @JsonProperty("score")
    SCORE,
    /** Once, in a run's result. */
    @JsonProperty("run")
    RUN,
    @JsonProperty("generation")
    GENERATION,
    /** Of each generation, and among the learning curves that a study shows unasked. */
    @JsonProperty("curve")
    CURVE
  }

  /** How its values are stored and written. */
  public enum Form {
    NUMBER,
    /** A whole number. */
    COUNT,
    /** Several numbers of single precision. */
    LIST
  }

  public Form form() {
    return switch (unit) {
      case COUNT -> Form.COUNT;
      case LIST -> Form.LIST;
      default -> Form.NUMBER;
    };
  }

  public boolean in(Scope scope) {
    return scopes.contains(scope);
  }

  /** The same measure, as one kind of problem knows it. */
  public Measure calledHere(String ownLabel, Unit ownUnit, String ownDescription) {
    return new Measure(name, ownLabel, direction, ownUnit, ownDescription, scopes);
  }

  /** The value with its sign turned where more is better, so that less always is. */
  public double asCost(double value) {
    return direction == Direction.HIGHER ? 0 - value : value;
  }

  public Measurement of(double value) {
    return new Measurement(name, form(), new double[]{Double.isFinite(value) ? value : Double.NaN});
  }

  public Measurement of(float[] list) {
    double[] values = new double[list.length];
    Arrays.setAll(values, index -> list[index]);
    return new Measurement(name, form(), values);
  }
}
