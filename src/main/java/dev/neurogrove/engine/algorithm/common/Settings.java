package dev.neurogrove.engine.algorithm.common;

/** Limits and descriptions of the settings that several algorithms have. */
public final class Settings {

  public static final int MAX_NAME_LENGTH = 100;
  public static final int MAX_POPULATION = 10_000;
  public static final int MAX_GENERATIONS = 100_000;
  public static final int MAX_EPOCHS = 10_000_000;
  public static final int MAX_LAYERS = 100;
  public static final int MAX_WIDTH = 10_000;
  public static final int MAX_CONNECTIONS = 10_000_000;
  public static final int MAX_FUNCTIONS = 32;

  public static final String NAME = "The arm's name in results, unique within the experiment. Made up if not given.";
  public static final String GENERATIONS = "How many generations follow generation 0, the first population.";
  public static final String WEIGHT_RANGE = "Weights and biases start uniform between minus and plus this.";

  private Settings() {}
}
