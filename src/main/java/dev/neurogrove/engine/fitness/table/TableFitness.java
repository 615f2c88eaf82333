package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Fitness;
import dev.neurogrove.engine.fitness.Measurement;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.Scores;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.fitness.TrainingProblem;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A network costs its error on the training rows. The other parts are measured, and steer nothing from here. */
public final class TableFitness implements Fitness, Fitness.Evaluator {

  /** On fewer rows, looking for networks that were scored before costs more than scoring them again. */
  private static final int ROWS_WORTH_REMEMBERING = 500;
  private static final String OVERFLOW = "Every network's outputs overflowed on the training rows. Use fewer layers, "
      + "leave out unbounded functions such as product and identity, or look for extreme values in the data.";

  private final TrainingScorers training;
  private final Scorer validation;
  private final Scorer test;
  private @Nullable Network measured;
  private List<Measurement> errors = List.of();

  /** Validation rows that are learned get no score, which would pass for one on unseen rows. */
  public TableFitness(SplitData data, boolean validationLearned, Workers workers) {
    TrainingData rows = data.training();
    training = new TrainingScorers(rows, new Scorer(rows.train(), rows.heads(), workers),
        new Scorer(rows.validation(), rows.heads(), workers));
    validation = validationLearned
        ? new Scorer(rows.validation().select(new int[0]), rows.heads(), workers)
        : training.validation();
    test = new Scorer(data.test(), rows.heads(), workers);
  }

  /** The part that algorithms get, which holds no test row. */
  private record TrainingScorers(TrainingData data, Scorer train, Scorer validation) implements TrainingProblem {

    @Override
    public Cost trainingCost(Network network) {
      return train.cost(network);
    }

    @Override
    public Cost validationCost(Network network) {
      return validation.cost(network);
    }
  }

  @Override
  public Problem problem() {
    TrainingData data = training.data();
    return new Problem(data.inputs(), data.outputs(),
        data.train().rows() >= ROWS_WORTH_REMEMBERING ? Set.of(Problem.Trait.WORTH_REMEMBERING) : Set.of(), training);
  }

  @Override
  public Evaluator begin(int generation, @Nullable Standing before) {
    return this;
  }

  @Override
  public Cost[] costs(Candidates networks) {
    return training.train().costs(networks);
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public Standing end(Network best, double bestCost, double meanCost) {
    if (best != measured) {
      errors = List.of(Measures.TRAIN_ERROR.of(training.train().error(best)),
          Measures.VALIDATION_ERROR.of(validation.error(best)), Measures.TEST_ERROR.of(test.error(best)));
      measured = best;
    }
    List<Measurement> measurements = new ArrayList<>(errors);
    measurements.add(Measures.BEST_COST.of(bestCost));
    measurements.add(Measures.MEAN_COST.of(meanCost));
    return Standing.of(measurements, Double.isNaN(Measurement.valueOf(Measures.TRAIN_ERROR, errors)) ? OVERFLOW : null);
  }

  @Override
  public Scores score(Network network, Standing last) {
    return new Scores(training.train().score(network),
        validation.patterns().isEmpty()
            ? TableScores.none(training.data().validation().rows())
            : validation.score(network),
        test.score(network));
  }
}
