package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.table.Score;
import dev.neurogrove.engine.fitness.table.Scorer;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Scores what an algorithm reports. It alone holds the test rows, and nothing flows back to the algorithm. */
final class Observer {

  private final Scorer train;
  private final Scorer validation;
  private final Scorer test;
  private final int validationRows;

  private @Nullable Network scored;
  private double[] errors = {};

  /** Validation rows that are learned get no score, which would pass for one on unseen rows. */
  Observer(SplitData data, boolean validationLearned, Workers workers) {
    TrainingData training = data.training();
    train = new Scorer(training.train(), training.heads(), workers);
    validationRows = training.validation().rows();
    validation = new Scorer(validationLearned ? training.validation().select(new int[0]) : training.validation(),
        training.heads(), workers);
    test = new Scorer(data.test(), training.heads(), workers);
  }

  @SuppressWarnings("ReferenceEquality")
  Generation observe(int generation, Report report, Function<Patterns, @Nullable Cost> knownCost) {
    Network best = report.best();
    if (best != scored) {
      errors = new double[]{error(train, best, knownCost), error(validation, best, knownCost), test.error(best)};
      scored = best;
    }
    return new Generation(generation, errors[0], errors[1], errors[2], report.evaluations(),
        finiteOrNaN(report.bestCost()), finiteOrNaN(report.meanCost()), best.wiring().hiddenNeurons(),
        best.wiring().connections(), report.layerChange());
  }

  Outcome.Scored score(Network network, @Nullable Double estimatedError) {
    Score onValidation = validation.patterns().isEmpty()
        ? new Score(validationRows, null, null, null, null, null, null, null)
        : validation.score(network);
    return new Outcome.Scored(network, train.score(network), onValidation, test.score(network), estimatedError);
  }

  private static double error(Scorer scorer, Network network, Function<Patterns, @Nullable Cost> knownCost) {
    Cost known = knownCost.apply(scorer.patterns());
    return known == null ? scorer.error(network) : scorer.error(known);
  }

  private static double finiteOrNaN(double value) {
    return Double.isFinite(value) ? value : Double.NaN;
  }
}
