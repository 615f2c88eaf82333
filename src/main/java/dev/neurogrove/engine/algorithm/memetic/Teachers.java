package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Folds;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.editing.Pruning;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Activations;
import dev.neurogrove.engine.training.LevenbergMarquardt;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The first stage: evolves the function, slope, depth, width and training of large networks, by cross-validation. */
final class Teachers {

  private static final int SURVIVORS = 12;
  private static final int USUAL_STEPS = 500;
  private static final int USUAL_EPOCHS = 40;
  /** A larger table needs no more steps than one of so many rows, and must not get smaller teachers. */
  private static final int ENOUGH_ROWS = 25_000;
  /** The shares of a training after which the input focus is set afresh. */
  private static final double[] PARTS = {1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 3 / 4.0, 1};

  private final MemeticRun run;
  private final Folds folds;
  private final double workPerFold;

  Teachers(MemeticRun run, Folds folds) {
    this.run = run;
    this.folds = folds;
    workPerFold = run.budget().workPerTeacher() / folds.count();
  }

  /** Best first. */
  List<Teacher> first() {
    return survivors(List.of(), run.workers().map(FirstTeacher.ALL.size(), index -> {
      RandomStream random = run.random(0, MemeticRun.Purpose.TEACHER, index);
      FirstTeacher first = FirstTeacher.ALL.get(index);
      return fresh(first.layers(run, affordableConnections(), random), first.genes(), random);
    }));
  }

  List<Teacher> next(List<Teacher> parents, int generation) {
    return survivors(parents, run.workers().map(Budget.TEACHERS_PER_GENERATION, index -> {
      RandomStream random = run.random(generation, MemeticRun.Purpose.TEACHER, index);
      return child(Selection.byRank(parents, 0.4, random), random);
    }));
  }

  /**
   * What a run that ends in this stage can offer: the first network of each teacher that is within the limit on size,
   * or else the best one's, cut down to it.
   */
  List<Student> provisionalResults(List<Teacher> ranked) {
    List<Student> all = ranked.stream()
        .map(teacher -> new Student(teacher.networks().getFirst(), teacher.genes(), teacher.performance())).toList();
    List<Student> allowed = all.stream().filter(student -> run.limits().allow(student.network())).toList();
    if (!allowed.isEmpty()) {
      return allowed;
    }
    Student best = all.getFirst();
    Network cut = run.limits().enforce(best.network(), network -> run.pruning(network,
        Activations.of(network, folds.learned().getFirst(), run.loss(), 0, Pruning.ROWS, run.workers())));
    Patterns heldOut = folds.heldOut().getFirst();
    return List.of(new Student(cut, best.genes(), run.performance(ForwardPass.outputs(cut, heldOut), heldOut)));
  }

  /** As many as leave work for enough steps and enough passes over the rows. */
  private double affordableConnections() {
    int rows = folds.learned().getFirst().rows();
    return workPerFold / Math.max(USUAL_STEPS * (Training.batchRows(rows) + Training.ROWS_PER_UPDATE),
        USUAL_EPOCHS * Math.min(rows, ENOUGH_ROWS));
  }

  private static List<Teacher> survivors(List<Teacher> parents, List<Teacher> children) {
    return Stream.concat(parents.stream(), children.stream())
        .sorted(Comparator.comparingDouble(teacher -> teacher.performance().loss())).limit(SURVIVORS).toList();
  }

  /** A change in training keeps the trained weights, and a change of layers starts afresh. */
  private Teacher child(Teacher parent, RandomStream random) {
    TrainingGenes genes = parent.genes();
    LayerGenes layers = parent.layers();
    double upOrDown = random.chance(0.5) ? 1 : -1;
    double decayFactor = StrictMath.pow(2 + 4 * random.nextDouble(), random.chance(0.5) ? 1 : -1);
    return switch (Change.draw(layers.depth() > 0, random)) {
      case DECAY -> warmStarted(parent, genes.withDecayTimes(decayFactor), random);
      case FOCUS -> warmStarted(parent,
          genes.withFocus((genes.focus() + 1 + random.nextInt(2)) % (TrainingGenes.MAX_FOCUS + 1)), random);
      case TRAINER ->
        warmStarted(parent, random.chance(0.5) ? genes.withOtherTrainer() : genes.withRateTimes(0.5), random);
      case DEPTH ->
        fresh(layers.withDepth(1 + (layers.depth() + random.nextInt(2)) % LayerGenes.MAX_DEPTH, run), genes, random);
      case FUNCTION -> fresh(layers.withFunction(run.randomFunction(random)), genes, random);
      case SLOPE -> fresh(layers.withSlopeTimes(StrictMath.pow(1.8, upOrDown)), genes, random);
      case WIDTH -> fresh(layers.withWidthTimes(StrictMath.pow(1.5, upOrDown)), genes, random);
      case RESTART -> fresh(layers, genes.withDecayTimes(decayFactor), random);
    };
  }

  /** How a teacher's child differs from it. */
  private enum Change {
    DECAY,
    FOCUS,
    TRAINER,
    DEPTH,
    FUNCTION,
    SLOPE,
    WIDTH,
    RESTART;

    /** Each as often as it should be drawn. Those after DEPTH need a hidden layer. */
    private static final List<Change> LOTS =
        List.of(DECAY, DECAY, FOCUS, TRAINER, DEPTH, FUNCTION, FUNCTION, SLOPE, WIDTH, RESTART);

    static Change draw(boolean hiddenLayers, RandomStream random) {
      return LOTS.get(random.nextInt(hiddenLayers ? LOTS.size() : LOTS.indexOf(DEPTH) + 1));
    }
  }

  private Teacher warmStarted(Teacher parent, TrainingGenes genes, RandomStream random) {
    return run.uses(Ingredient.INHERITANCE)
        ? train(parent.layers(), genes, parent.networks())
        : fresh(parent.layers(), genes, random);
  }

  private Teacher fresh(LayerGenes layers, TrainingGenes genes, RandomStream random) {
    List<Network> networks = Stream.generate(() -> layers.build(run, random)).limit(folds.count()).toList();
    return train(layers, genes.withDamping(LevenbergMarquardt.USUAL_DAMPING), networks);
  }

  private Teacher train(LayerGenes layers, TrainingGenes genes, List<Network> networks) {
    List<Training> trainings = run.workers().map(folds.count(), fold -> {
      Training training = new Training(run, networks.get(fold), genes, folds.learned().get(fold), workPerFold);
      Arrays.stream(PARTS).forEach(training::trainTo);
      return training;
    });
    List<Network> trained = trainings.stream().map(Training::network).toList();
    return new Teacher(layers, trainings.getFirst().genes(), trained,
        run.performance(Teacher.heldOutOutputs(trained, folds), folds.allHeldOut()));
  }
}
