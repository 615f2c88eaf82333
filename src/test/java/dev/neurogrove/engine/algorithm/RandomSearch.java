package dev.neurogrove.engine.algorithm;

import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.evolution.Outcome;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What as many evaluations find with no learning at all. */
final class RandomSearch {

  /** The share of its error that a method must stay under. Two random searches come within a tenth of each other. */
  static final double SHARE_TO_BEAT = 0.85;

  private static final Map<List<Object>, Double> SHARES = new HashMap<>();

  private RandomSearch() {}

  /** The arm's training error over that of a random search, over five seeds. */
  static double errorShare(Arm arm, Samples sample) {
    return SHARES.computeIfAbsent(List.of(arm, sample), _ -> {
      double own = 0;
      double random = 0;
      for (long seed = 1; seed <= 5; seed++) {
        Searches.Finished run = Searches.run(arm, sample.data(), seed);
        own += run.last().value(Measures.TRAIN_ERROR);
        random += lowestError(arm, sample.data(), run.outcome(), seed);
      }
      return own / random;
    });
  }

  /**
   * Draws the arm's own first populations, one after another. Those of a method with gradients are trained already, so
   * for it this draws weights for the network that it found.
   */
  private static double lowestError(Arm arm, SplitData data, Outcome found, long seed) {
    RandomStream random = RandomStream.of(seed);
    double lowest = Double.POSITIVE_INFINITY;
    for (long spent = 0; spent < found.evaluations();) {
      if (trains(arm)) {
        Network network = found.best().network();
        float[] parameters = new float[network.parameters().length];
        IntStream.range(0, parameters.length).forEach(index -> parameters[index] = random.nextFloat(-1, 1));
        lowest = Math.min(lowest,
            Searches.problem(data.training()).withGradients().trainingCost(network.withParameters(parameters)).value());
        spent++;
      } else {
        Generation first = Searches.of(arm, data, random.nextLong(), Workers.CALLER).advance(null).last();
        lowest = Math.min(lowest, first.value(Measures.TRAIN_ERROR));
        spent += first.evaluations();
      }
    }
    return lowest;
  }

  private static boolean trains(Arm arm) {
    return arm.needsGradients() || arm.learnValidationRows();
  }
}
