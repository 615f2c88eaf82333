package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.scoring.Scorer;
import org.jspecify.annotations.Nullable;

/** Scores what an algorithm reports. It alone holds the test rows, and nothing flows back to the algorithm. */
final class Observer {

  private final Scorer train;
  private final Scorer validation;
  private final Scorer test;

  private @Nullable Network scored;
  private double[] errors = {};

  Observer(SplitData data, Workers workers) {
    TrainingData training = data.training();
    train = new Scorer(training.train(), training.heads(), workers);
    validation = new Scorer(training.validation(), training.heads(), workers);
    test = new Scorer(data.test(), training.heads(), workers);
  }

  @SuppressWarnings("ReferenceEquality")
  Generation observe(int generation, Report report) {
    Network best = report.best();
    if (best != scored) {
      errors = new double[]{train.error(best), validation.error(best), test.error(best)};
      scored = best;
    }
    return new Generation(generation, errors[0], errors[1], errors[2], report.evaluations(),
        finiteOrNaN(report.bestCost()), finiteOrNaN(report.meanCost()), best.wiring().hiddenNeurons(),
        best.wiring().connections(), report.layerChange());
  }

  Outcome.Scored score(Network network, @Nullable Double estimatedError) {
    return new Outcome.Scored(network, train.score(network), validation.score(network), test.score(network),
        estimatedError);
  }

  private static double finiteOrNaN(double value) {
    return Double.isFinite(value) ? value : Double.NaN;
  }
}
