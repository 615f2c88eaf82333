package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measurement;
import dev.neurogrove.engine.fitness.Measures;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What a study needs of a run's generations. Errors are those of the best network so far, so they move in steps, and
 * the steps alone give them exactly at any generation or number of evaluations. After the run's end they stay put.
 *
 * @param series each measure that the run has, by step
 * @param layerChange per layer, the mean over the generations after the first; empty where there is none
 */
record Trace(Axis generations, Axis evaluations, Map<Measure, double[]> series, double[] layerChange) {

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

  long bytes() {
    return 500 + (2L + series.size()) * Long.BYTES * generations.starts.length
        + (long) Double.BYTES * layerChange.length;
  }

  /** By step, with the stand-in wherever a measure that the run otherwise has overflowed; null if it has none. */
  double @Nullable [] values(Measure measure, double standIn) {
    double[] values = series.get(measure);
    return values == null ? null : Arrays.stream(values).map(value -> Double.isNaN(value) ? standIn : value).toArray();
  }

  /** The worst value that any of the runs ever had, which stands in where one overflowed. */
  static double worst(List<Trace> traces, Measure measure) {
    return measure.asCost(traces.stream()
        .flatMapToDouble(trace -> Arrays.stream(trace.series.getOrDefault(measure, new double[0])))
        .filter(Double::isFinite).map(measure::asCost).max().orElse(Double.NaN));
  }

  /** Takes a run's generations in order. */
  static final class Builder {
    private final List<Measure> measures;
    private final LongStream.Builder generations = LongStream.builder();
    private final LongStream.Builder evaluations = LongStream.builder();
    private final List<DoubleStream.Builder> series;
    private double @Nullable [] lastValues;
    private double[] changeSums = {};
    private int changes;

    Builder(List<Measure> measures) {
      this.measures = measures;
      series = measures.stream().map(_ -> DoubleStream.builder()).toList();
    }

    void add(Generation next) {
      List<Measurement> all = next.all();
      double[] values = new double[measures.size()];
      Arrays.setAll(values, index -> Measurement.valueOf(measures.get(index), all));
      if (!Arrays.equals(values, lastValues)) {
        generations.add(next.generation());
        evaluations.add(next.evaluations());
        for (int index = 0; index < values.length; index++) {
          series.get(index).add(values[index]);
        }
        lastValues = values;
      }
      if (next.generation() > 0) {
        addChange(next.values(Measures.LAYER_CHANGE));
      }
    }

    private void addChange(double[] change) {
      if (changeSums.length == 0) {
        changeSums = new double[change.length];
        changes = 0;
      }
      if (change.length == changeSums.length) {
        Arrays.setAll(changeSums, layer -> changeSums[layer] + change[layer]);
        changes++;
      }
    }

    Trace build(Generation last) {
      Map<Measure, double[]> defined = new HashMap<>();
      for (int index = 0; index < measures.size(); index++) {
        double[] values = series.get(index).build().toArray();
        if (Arrays.stream(values).anyMatch(Double::isFinite)) {
          defined.put(measures.get(index), values);
        }
      }
      return new Trace(new Axis(generations.build().toArray(), last.generation()),
          new Axis(evaluations.build().toArray(), last.evaluations()), Map.copyOf(defined),
          Arrays.stream(changeSums).map(sum -> sum / changes).toArray());
    }
  }
}
