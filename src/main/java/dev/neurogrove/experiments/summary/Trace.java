package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * What a study needs of a run's generations. Errors are those of the best network so far, so they move in steps, and
 * the steps alone give them exactly at any generation or number of evaluations. After the run's end they stay put.
 *
 * @param layerChange per layer, the mean over the generations after the first; empty where there is none
 */
record Trace(Axis generations, Axis evaluations, double[] train, double[] validation, double[] test,
    double[] layerChange) {

  /** Where each step starts, and where the run ends. */
  record Axis(long[] starts, long end) {

    /** The step in force at a place that is not before the run's start. */
    int stepAt(long place) {
      int found = Arrays.binarySearch(starts, place);
      if (found < 0) {
        return -found - 2;
      }
      // Generations that evaluate nothing new share their count with the one before.
      while (found + 1 < starts.length && starts[found + 1] == place) {
        found++;
      }
      return found;
    }
  }

  int bytes() {
    return 300 + 5 * Long.BYTES * train.length + Double.BYTES * layerChange.length;
  }

  /** Takes a run's generations in order. */
  static final class Builder {

    private final List<Generation> steps = new ArrayList<>();
    private Generation last;
    private double[] changeSums = {};
    private int changes;

    Builder(Generation first) {
      steps.add(first);
      last = first;
    }

    void add(Generation next) {
      if (Double.compare(next.value(Measures.TRAIN_ERROR), last.value(Measures.TRAIN_ERROR)) != 0
          || Double.compare(next.value(Measures.VALIDATION_ERROR), last.value(Measures.VALIDATION_ERROR)) != 0
          || Double.compare(next.value(Measures.TEST_ERROR), last.value(Measures.TEST_ERROR)) != 0) {
        steps.add(next);
      }
      last = next;
      double[] change = next.values(Measures.LAYER_CHANGE);
      if (changeSums.length == 0) {
        changeSums = new double[change.length];
        changes = 0;
      }
      if (change.length == changeSums.length) {
        Arrays.setAll(changeSums, layer -> changeSums[layer] + change[layer]);
        changes++;
      }
    }

    Trace build() {
      return new Trace(axis(Generation::generation), axis(Generation::evaluations), errors(Measures.TRAIN_ERROR),
          errors(Measures.VALIDATION_ERROR), errors(Measures.TEST_ERROR),
          Arrays.stream(changeSums).map(sum -> sum / changes).toArray());
    }

    private Axis axis(ToLongFunction<Generation> place) {
      return new Axis(steps.stream().mapToLong(place).toArray(), place.applyAsLong(last));
    }

    private double[] errors(Measure error) {
      return steps.stream().mapToDouble(step -> step.value(error)).toArray();
    }
  }
}
