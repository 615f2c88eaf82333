package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measurement;
import dev.neurogrove.engine.fitness.Measures;
import java.util.ArrayList;
import java.util.List;

/** The measures of one generation. The size is that of the best network so far, and evaluations count from the start. */
public record Generation(int generation, long evaluations, int hiddenNeurons, int connections,
    List<Measurement> measurements) {

  /** NaN where it is undefined or was not taken. */
  public double value(Measure measure) {
    return Measurement.valueOf(measure, measurements);
  }

  /** For a list; empty where it was not taken. */
  public double[] values(Measure measure) {
    return Measurement.valuesOf(measure, measurements);
  }

  /** The measurements together with the three counts that every generation has. */
  public List<Measurement> all() {
    List<Measurement> all = new ArrayList<>(measurements);
    all.add(Measures.EVALUATIONS.of((double) evaluations));
    all.add(Measures.HIDDEN_NEURONS.of(hiddenNeurons));
    all.add(Measures.CONNECTIONS.of(connections));
    return all;
  }
}
