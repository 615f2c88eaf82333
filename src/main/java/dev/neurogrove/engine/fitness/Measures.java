package dev.neurogrove.engine.fitness;

import static dev.neurogrove.engine.fitness.Measure.Direction.HIGHER;
import static dev.neurogrove.engine.fitness.Measure.Direction.LOWER;
import static dev.neurogrove.engine.fitness.Measure.Direction.NEITHER;
import static dev.neurogrove.engine.fitness.Measure.Form.COUNT;
import static dev.neurogrove.engine.fitness.Measure.Form.LIST;
import static dev.neurogrove.engine.fitness.Measure.Form.NUMBER;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Each measure, defined once, in the order in which answers and tables show them. */
public final class Measures {

  private static final List<Measure> ALL = new ArrayList<>();

  // Of a generation.
  public static final Measure TRAIN_ERROR = define("trainError", "Training error", LOWER, NUMBER,
      "The error rate or NRMS of the best network so far on the training rows.");
  public static final Measure VALIDATION_ERROR = define("validationError", "Validation error", LOWER, NUMBER,
      "The error rate or NRMS of the best network so far on the validation rows.");
  public static final Measure TEST_ERROR = define("testError", "Test error", LOWER, NUMBER,
      "The error rate or NRMS of the best network so far on the test rows.");
  public static final Measure EVALUATIONS = define("evaluations", "Evaluations", LOWER, COUNT,
      "The networks that the method has asked to have evaluated since the run began, cached or not.");
  public static final Measure BEST_COST = define("bestCost", "Best cost", LOWER, NUMBER,
      "The lowest cost in the population.");
  public static final Measure MEAN_COST = define("meanCost", "Mean cost", LOWER, NUMBER,
      "The mean of the population's finite costs.");
  public static final Measure BEST_FITNESS = define("bestFitness", "Best fitness", HIGHER, NUMBER,
      "The highest fitness in the population.");
  public static final Measure MEAN_FITNESS = define("meanFitness", "Mean fitness", HIGHER, NUMBER,
      "The mean fitness of the population, failed evaluations left out.");
  public static final Measure HIDDEN_NEURONS = define("hiddenNeurons", "Hidden neurons", LOWER, COUNT,
      "Those of the best network.");
  public static final Measure CONNECTIONS = define("connections", "Connections", LOWER, COUNT,
      "Those of the best network, biases not counted.");
  public static final Measure LAYER_CHANGE = define("layerChange", "Layer change", NEITHER, LIST,
      "For each layer from the inputs on, the mean absolute change of the best solution's parameters.");

  // Of a score.
  public static final Measure ERROR = define("error", "Error", LOWER, NUMBER,
      "Error rate, or NRMS. With several targets: the share of rows with any class wrong, or the mean NRMS.");
  public static final Measure ACCURACY = define("accuracy", "Accuracy", HIGHER, NUMBER, "For classes: 1 - error.");
  public static final Measure KAPPA = define("kappa", "Kappa", HIGHER, NUMBER,
      "For classes: Cohen's kappa; with several targets, their mean.");
  public static final Measure RMSE = define("rmse", "RMSE", LOWER, NUMBER,
      "For numbers: root mean squared error in the target's units.");
  public static final Measure MAX_ERROR = define("maxError", "Largest error", LOWER, NUMBER,
      "For numbers: the largest absolute error in the target's units.");
  public static final Measure FITNESS = define("fitness", "Fitness", HIGHER, NUMBER, "In the task's own units.");

  private Measures() {}

  public static List<Measure> all() {
    return Collections.unmodifiableList(ALL);
  }

  /** Orders the names of measures as they are listed here, and others after them. */
  public static int place(String name) {
    int place = 0;
    while (place < ALL.size() && !ALL.get(place).name().equals(name)) {
      place++;
    }
    return place;
  }

  private static Measure define(String name, String label, Measure.Direction direction, Measure.Form form,
      String description) {
    ALL.add(new Measure(name, label, direction, form, description));
    return ALL.getLast();
  }
}
