package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.evolution.Generation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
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
      if (Double.compare(next.trainError(), last.trainError()) != 0
          || Double.compare(next.validationError(), last.validationError()) != 0
          || Double.compare(next.testError(), last.testError()) != 0) {
        steps.add(next);
      }
      last = next;
      if (changeSums.length == 0) {
        changeSums = new double[next.layerChange().length];
        changes = 0;
      }
      if (next.layerChange().length == changeSums.length) {
        Arrays.setAll(changeSums, layer -> changeSums[layer] + next.layerChange()[layer]);
        changes++;
      }
    }

    Trace build() {
      return new Trace(axis(Generation::generation), axis(Generation::evaluations), errors(Generation::trainError),
          errors(Generation::validationError), errors(Generation::testError),
          Arrays.stream(changeSums).map(sum -> sum / changes).toArray());
    }

    private Axis axis(ToLongFunction<Generation> place) {
      return new Axis(steps.stream().mapToLong(place).toArray(), place.applyAsLong(last));
    }

    private double[] errors(ToDoubleFunction<Generation> error) {
      return steps.stream().mapToDouble(error).toArray();
    }
  }
}
