package dev.neurogrove.engine.fitness;

import static dev.neurogrove.engine.fitness.Measure.Direction.HIGHER;
import static dev.neurogrove.engine.fitness.Measure.Direction.LOWER;
import static dev.neurogrove.engine.fitness.Measure.Direction.NEITHER;
import static dev.neurogrove.engine.fitness.Measure.Scope.CURVE;
import static dev.neurogrove.engine.fitness.Measure.Scope.GENERATION;
import static dev.neurogrove.engine.fitness.Measure.Scope.RUN;
import static dev.neurogrove.engine.fitness.Measure.Scope.SCORE;
import static dev.neurogrove.engine.fitness.Measure.Unit.COUNT;
import static dev.neurogrove.engine.fitness.Measure.Unit.LIST;
import static dev.neurogrove.engine.fitness.Measure.Unit.NUMBER;
import static dev.neurogrove.engine.fitness.Measure.Unit.SECONDS;
import static dev.neurogrove.engine.fitness.Measure.Unit.SHARE;
import static dev.neurogrove.engine.fitness.Measure.Unit.TARGET;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Each measure, defined once, in the order in which answers and tables show them. Results, summaries, curves, CSV files
 * and the API's description take up whichever of them a run reports.
 */
public final class Measures {
  private static final List<Measure> ALL = new CopyOnWriteArrayList<>();
  private static final Map<String, Integer> PLACES = new ConcurrentHashMap<>();

  // Of a score.
  public static final Measure ERROR = define("error", "Error", LOWER, NUMBER,
      "Error rate, or NRMS. With several targets: the share of rows with any class wrong, or the mean NRMS.", SCORE);
  public static final Measure FITNESS = define("fitness", "Fitness", HIGHER, NUMBER, "In the task's own units.", SCORE);
  public static final Measure GENERALISATION = define("generalisation", "Starts mastered", HIGHER, COUNT,
      "For the double poles: from how many of 625 other starts the controller lasts 1,000 steps.", SCORE);
  public static final Measure ESTIMATED_ERROR = define("estimatedError", "Estimated error", LOWER, NUMBER,
      "The error that cross-validation expects on unseen rows, worked out without the test rows.", RUN);
  public static final Measure ACCURACY =
      define("accuracy", "Accuracy", HIGHER, SHARE, "For classes: 1 - error.", SCORE);
  public static final Measure KAPPA = define("kappa", "Kappa", HIGHER, NUMBER, "For classes: Cohen's kappa.", SCORE);
  public static final Measure BALANCED_ACCURACY = define("balancedAccuracy", "Balanced accuracy", HIGHER, SHARE,
      "For classes: the mean recall of the labels that the rows have.", SCORE);
  public static final Measure F1 = define("f1", "F1", HIGHER, NUMBER,
      "The harmonic mean of precision and recall: of the rarer of two labels, or else the labels' mean.", SCORE);
  public static final Measure AUC = define("auc", "AUC", HIGHER, NUMBER,
      "The area under the ROC curve. With more than two labels, the mean of each against the others.", SCORE);
  public static final Measure AVERAGE_PRECISION = define("averagePrecision", "Average precision", HIGHER, NUMBER,
      "The area under the precision-recall curve: of the rarer of two labels, or else the labels' mean.", SCORE);
  public static final Measure LOG_LOSS = define("logLoss", "Log loss", LOWER, NUMBER,
      "The mean of -ln of the true label's probability. Null where the outputs are no probabilities.", SCORE);
  public static final Measure RMSE = define("rmse", "RMSE", LOWER, TARGET,
      "For a number: the root mean squared error, in its units.", SCORE);
  public static final Measure MAX_ERROR = define("maxError", "Largest error", LOWER, TARGET,
      "For a number: the largest absolute error, in its units.", SCORE);
  public static final Measure MAE = define("mae", "MAE", LOWER, TARGET,
      "For a number: the mean absolute error, in its units.", SCORE);
  public static final Measure R2 = define("r2", "R²", HIGHER, NUMBER,
      "For numbers: the share of the variance that is explained, which is 1 - NRMS².", SCORE);

  // Of a generation.
  public static final Measure TRAIN_ERROR = define("trainError", "Training error", LOWER, NUMBER,
      "The error rate or NRMS of the best network so far on the training rows.", GENERATION, CURVE);
  public static final Measure VALIDATION_ERROR = define("validationError", "Validation error", LOWER, NUMBER,
      "The error rate or NRMS of the best network so far on the validation rows.", GENERATION, CURVE);
  public static final Measure TEST_ERROR = define("testError", "Test error", LOWER, NUMBER,
      "The error rate or NRMS of the best network so far on the test rows.", GENERATION, CURVE);
  public static final Measure TRAIN_FITNESS = define("trainFitness", "Training fitness", HIGHER, NUMBER,
      "The fitness of the best network so far in the episodes that chose it.", GENERATION, CURVE);
  public static final Measure TEST_FITNESS = define("testFitness", "Test fitness", HIGHER, NUMBER,
      "The fitness of the best network so far in the test episodes.", GENERATION, CURVE);
  public static final Measure EVALUATIONS = define("evaluations", "Evaluations", LOWER, COUNT,
      "The networks that the method has asked to have evaluated since the run began, cached or not.", RUN, GENERATION);
  public static final Measure BEST_COST = define("bestCost", "Best cost", LOWER, NUMBER,
      "The lowest cost in the population.", GENERATION);
  public static final Measure MEAN_COST = define("meanCost", "Mean cost", LOWER, NUMBER,
      "The mean of the population's finite costs.", GENERATION);
  public static final Measure BEST_FITNESS = define("bestFitness", "Best fitness", HIGHER, NUMBER,
      "The highest fitness in the population.", GENERATION, CURVE);
  public static final Measure MEAN_FITNESS = define("meanFitness", "Mean fitness", HIGHER, NUMBER,
      "The mean fitness of the population, failed evaluations left out.", GENERATION, CURVE);
  public static final Measure HIDDEN_NEURONS = define("hiddenNeurons", "Hidden neurons", LOWER, COUNT,
      "Those of the best network.", RUN, GENERATION);
  public static final Measure CONNECTIONS = define("connections", "Connections", LOWER, COUNT,
      "Those of the best network, biases not counted.", RUN, GENERATION);
  public static final Measure INPUTS = define("inputs", "Inputs", LOWER, COUNT,
      "The cells of a row that the network reads.", RUN);
  public static final Measure BYTES = define("bytes", "Bytes", LOWER, COUNT,
      "What its weights, biases and wiring take in C.", RUN);
  public static final Measure OPERATIONS = define("operations", "Operations", LOWER, COUNT,
      "For one prediction: a multiply-add for each connection, and a function for each neuron.", RUN);
  public static final Measure LAYER_CHANGE = define("layerChange", "Layer change", NEITHER, LIST,
      "For each layer from the inputs on, the mean absolute change of the best solution's parameters.", GENERATION);
  public static final Measure OVERFLOWED = define("overflowed", "Overflowed", LOWER, COUNT,
      "The generation's networks whose outputs overflowed, or whose evaluation failed.", GENERATION);
  public static final Measure DIVERSITY = define("diversity", "Diversity", NEITHER, NUMBER,
      "How far the population's genes lie apart, in the method's own units; 0 if all are alike.", GENERATION);
  public static final Measure SPECIES = define("species", "Species", NEITHER, COUNT,
      "The groups of like networks into which the population falls.", GENERATION);

  // Of a whole run.
  public static final Measure SOLVED = define("solved", "Solved", HIGHER, SHARE,
      "Whether the run solved its task. A summary's mean is the share of runs that did.", RUN);
  public static final Measure EVALUATIONS_TO_SOLVE = define("evaluationsToSolve", "Evaluations to solve", LOWER, COUNT,
      "The evaluations that a run took to solve its task; null if it did not.", RUN);
  public static final Measure STEPS = define("steps", "Simulated steps", LOWER, COUNT,
      "Those of all the episodes that the search simulated.", RUN);
  public static final Measure CPU_SECONDS = define("cpuSeconds", "CPU time", LOWER, SECONDS,
      "The processor time of all threads that worked on the run.", RUN);

  private Measures() {}

  public static List<Measure> all() {
    return Collections.unmodifiableList(ALL);
  }

  public static List<Measure> in(Measure.Scope scope) {
    return ALL.stream().filter(measure -> measure.in(scope)).toList();
  }

  public static Optional<Measure> named(String name) {
    return Optional.ofNullable(PLACES.get(name)).map(ALL::get);
  }

  /** Orders the names of measures as they are listed here, and others after them. */
  public static int place(String name) {
    return PLACES.getOrDefault(name, Integer.MAX_VALUE);
  }

  /** A kind of problem may define a measure of its own, as a constant of a class that is loaded at the start. */
  public static synchronized Measure define(String name, String label, Measure.Direction direction, Measure.Unit unit,
      String description, Measure.Scope... scopes) {
    if (PLACES.containsKey(name)) {
      throw new IllegalArgumentException("there is already a measure named " + name);
    }
    ALL.add(new Measure(name, label, direction, unit, description, Set.of(scopes)));
    PLACES.put(name, ALL.size() - 1);
    return ALL.getLast();
  }
}
