package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.LevenbergMarquardt;
import dev.neurogrove.engine.training.Trace;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The first stage: evolves the function, slope, depth, width and habits of large networks, by cross-validation. */
final class Teachers {

  private static final int SURVIVORS = 12;
  private static final int USUAL_STEPS = 500;
  private static final int USUAL_EPOCHS = 40;
  /** A larger table needs no more steps than one of so many rows, and must not get smaller teachers. */
  private static final int ENOUGH_ROWS = 25_000;
  /** The shares of a course after which the input focus is set afresh. */
  private static final double[] PARTS = {1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 3 / 4.0, 1};

  private final Setting setting;
  private final Folds folds;
  private final double workPerFold;

  Teachers(Setting setting, Folds folds) {
    this.setting = setting;
    this.folds = folds;
    workPerFold = setting.budget().workPerTeacher() / folds.count();
  }

  /** Best first. */
  List<Teacher> first() {
    return survivors(List.of(), setting.workers().map(Founder.ALL.size(), index -> {
      RandomStream random = setting.random(0, Setting.Purpose.TEACHER, index);
      Founder founder = Founder.ALL.get(index);
      return fresh(founder.blueprint(setting, affordableConnections(), random), founder.habits(), random);
    }));
  }

  List<Teacher> next(List<Teacher> parents, int generation) {
    return survivors(parents, setting.workers().map(Budget.TEACHERS_PER_GENERATION, index -> {
      RandomStream random = setting.random(generation, Setting.Purpose.TEACHER, index);
      return child(Selection.byRank(parents, 0.4, random), random);
    }));
  }

  /**
   * What a run that ends in this stage can offer: the first network of each teacher that is within the limit on size,
   * or else the best one's, cut down to it.
   */
  List<Pupil> standIns(List<Teacher> ranked) {
    List<Pupil> all = ranked.stream()
        .map(teacher -> new Pupil(teacher.networks().getFirst(), teacher.habits(), teacher.mark())).toList();
    List<Pupil> allowed = all.stream().filter(pupil -> pupil.connections() <= setting.maxConnections()).toList();
    if (!allowed.isEmpty()) {
      return allowed;
    }
    Pupil best = all.getFirst();
    Pruning pruning = new Pruning(best.network(),
        Trace.of(best.network(), folds.learned().getFirst(), setting.loss(), 0, Pruning.TRACE_ROWS, setting.workers()),
        setting);
    pruning.cutConnections(best.connections() - setting.maxConnections());
    Network cut = pruning.finish();
    Patterns heldOut = folds.heldOut().getFirst();
    return List.of(new Pupil(cut, best.habits(), setting.mark(ForwardPass.outputs(cut, heldOut), heldOut)));
  }

  /** As many as leave work for enough steps and enough passes over the rows. */
  private double affordableConnections() {
    int rows = folds.learned().getFirst().rows();
    return workPerFold / Math.max(USUAL_STEPS * (Course.batchRows(rows) + Course.ROWS_PER_UPDATE),
        USUAL_EPOCHS * Math.min(rows, ENOUGH_ROWS));
  }

  private static List<Teacher> survivors(List<Teacher> parents, List<Teacher> children) {
    return Stream.concat(parents.stream(), children.stream())
        .sorted(Comparator.comparingDouble(teacher -> teacher.mark().loss())).limit(SURVIVORS).toList();
  }

  /** A change of habits keeps the trained weights, and a change of blueprint starts afresh. */
  private Teacher child(Teacher parent, RandomStream random) {
    Habits habits = parent.habits();
    Blueprint blueprint = parent.blueprint();
    double upOrDown = random.chance(0.5) ? 1 : -1;
    double decayFactor = StrictMath.pow(2 + 4 * random.nextDouble(), random.chance(0.5) ? 1 : -1);
    return switch (random.nextInt(blueprint.depth() == 0 ? 5 : 10)) {
      case 0, 1 -> heir(parent, habits.withDecayTimes(decayFactor), random);
      case 2 ->
        heir(parent, habits.withFocus((habits.focus() + 1 + random.nextInt(2)) % (Habits.MAX_FOCUS + 1)), random);
      case 3 -> heir(parent, random.chance(0.5) ? habits.withOtherTrainer() : habits.withRateTimes(0.5), random);
      case 4 -> fresh(blueprint.withDepth(1 + (blueprint.depth() + random.nextInt(2)) % Blueprint.MAX_DEPTH, setting),
          habits, random);
      case 5, 6 -> fresh(blueprint.withFunction(setting.randomFunction(random)), habits, random);
      case 7 -> fresh(blueprint.withSlopeTimes(StrictMath.pow(1.8, upOrDown)), habits, random);
      case 8 -> fresh(blueprint.withWidthTimes(StrictMath.pow(1.5, upOrDown)), habits, random);
      default -> fresh(blueprint, habits.withDecayTimes(decayFactor), random);
    };
  }

  private Teacher heir(Teacher parent, Habits habits, RandomStream random) {
    return setting.uses(Ingredient.INHERITANCE)
        ? train(parent.blueprint(), habits, parent.networks())
        : fresh(parent.blueprint(), habits, random);
  }

  private Teacher fresh(Blueprint blueprint, Habits habits, RandomStream random) {
    List<Network> networks = Stream.generate(() -> blueprint.build(setting, random)).limit(folds.count()).toList();
    return train(blueprint, habits.withDamping(LevenbergMarquardt.USUAL_DAMPING), networks);
  }

  private Teacher train(Blueprint blueprint, Habits habits, List<Network> networks) {
    List<Course> courses = setting.workers().map(folds.count(), fold -> {
      Course course = new Course(setting, networks.get(fold), habits, folds.learned().get(fold), workPerFold);
      Arrays.stream(PARTS).forEach(course::trainTo);
      return course;
    });
    List<Network> trained = courses.stream().map(Course::network).toList();
    return new Teacher(blueprint, courses.getFirst().habits(), trained,
        setting.mark(folds.heldOutOutputs(trained), folds.allHeldOut()));
  }
}
