package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Fitness;
import dev.neurogrove.engine.fitness.Measurement;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.engine.fitness.Scores;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.fitness.TrainingProblem;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A network costs its error on the training rows. The other parts are measured, and steer nothing from here. */
public final class TableFitness implements Fitness, Fitness.Evaluator {

  /** On fewer rows, looking for networks that were scored before costs more than scoring them again. */
  private static final int ROWS_WORTH_REMEMBERING = 500;
  private static final String OVERFLOW = "Every network's outputs overflowed on the training rows. Use fewer layers, "
      + "leave out unbounded functions such as product and identity, or look for extreme values in the data.";

  /** A target with more has its figures by label in a model's evaluation, and not in every entry of every result. */
  private static final int MOST_LABELS = 100;

  private final TrainingScorers training;
  private final List<LearnedTarget.Names> names;
  private final boolean balanced;
  private final boolean validationLearned;
  /** On the training, validation and test rows, as they are reported. */
  private final List<Scorer> parts;
  private @Nullable List<TableScores> scores;
  private @Nullable Network measured;
  private List<Measurement> errors = List.of();

  /** Validation rows that are learned get no score, which would pass for one on unseen rows. */
  public TableFitness(SplitData data, List<LearnedTarget.Names> names, boolean validationLearned, Workers workers) {
    TrainingData rows = data.training();
    this.names = names;
    this.validationLearned = validationLearned;
    balanced = data.balanced();
    training = new TrainingScorers(rows, new Scorer(rows.train(), rows.heads(), workers),
        new Scorer(rows.validation(), rows.heads(), workers));
    // Weights that only balance the classes are for the search alone.
    parts = Stream.of(training.train(), training.validation(), new Scorer(data.test(), rows.heads(), workers))
        .map(part -> balanced ? new Scorer(part.patterns().withWeights(null), rows.heads(), workers) : part).toList();
  }

  /** For rows that come from no table. */
  public TableFitness(SplitData data, boolean validationLearned, Workers workers) {
    this(data, LearnedTarget.Names.numbered(data.training().heads()), validationLearned, workers);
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
      errors = List.of(Measures.TRAIN_ERROR.of(parts.get(0).error(best)),
          Measures.VALIDATION_ERROR.of(validationLearned ? Double.NaN : parts.get(1).error(best)),
          Measures.TEST_ERROR.of(parts.get(2).error(best)));
      measured = best;
    }
    List<Measurement> measurements = new ArrayList<>(errors);
    measurements.add(Measures.BEST_COST.of(bestCost));
    measurements.add(Measures.MEAN_COST.of(meanCost));
    return Standing.of(measurements, Double.isNaN(Measurement.valueOf(Measures.TRAIN_ERROR, errors)) ? OVERFLOW : null);
  }

  @Override
  public Scores score(Network network, Standing last) {
    if (scores == null) {
      List<Head> heads = training.data().heads();
      List<LearnedTarget> targets = LearnedTarget.of(parts.getFirst().patterns(), heads, names);
      scores = parts.stream().map(part -> new TableScores(targets, TrueValues.of(part.patterns(), heads), balanced))
          .toList();
    }
    return new Scores(score(network, parts.get(0), scores.get(0)),
        validationLearned ? scores.get(1).blank() : score(network, parts.get(1), scores.get(1)),
        score(network, parts.get(2), scores.get(2)));
  }

  private Score score(Network network, Scorer part, TableScores measures) {
    if (part.patterns().isEmpty()) {
      return measures.blank();
    } else if (!part.cost(network).finite()) {
      return measures.overflowed();
    }
    // The error comes from the kernels, so that it equals the last generation's to the bit.
    double error = part.error(network);
    return measures.score(ForwardPass.outputs(network, part.patterns()), network.logits(), MOST_LABELS)
        .with(Measures.ERROR, error).with(Measures.ACCURACY, training.data().classification() ? 1 - error : Double.NaN);
  }
}
