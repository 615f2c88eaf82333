package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Trace;
import java.util.List;

/** The second stage: evolves the connections, neurons, inputs, functions and slopes of small networks. */
final class Pupils {

  /** The share of parents that are chosen by cost. The others come from anywhere on the front. */
  private static final double BY_RANK = 0.7;
  private static final int TRACE_ROWS = 1024;
  /** The widths of the fresh networks among the first pupils. */
  private static final int[] FIRST_WIDTHS = {4, 10, 20};

  private final Setting setting;
  private final Lesson lesson;

  Pupils(Setting setting, Lesson lesson) {
    this.setting = setting;
    this.lesson = lesson;
  }

  /** A linear model, narrow networks like the best teacher, and the committee's own networks, whole and halved. */
  Front first(Committee committee, int generation) {
    return new Front(List.of()).with(setting.workers().map(Budget.PUPILS_PER_GENERATION, index -> {
      RandomStream random = setting.random(generation, Setting.Purpose.PUPIL, index);
      int borrowed = index - FIRST_WIDTHS.length - 1;
      Teacher teacher = committee.members().get(Math.max(0, borrowed / 2) % committee.members().size());
      Habits habits = Habits.of(true, lesson.decay(), 0);
      if (borrowed >= 0) {
        Network network = teacher.networks().getFirst();
        int connections = network.wiring().connections();
        return train(borrowed % 2 == 0 ? network : pruned(network, connections / 2, random), habits.withRateTimes(0.5),
            random);
      }
      Blueprint like = teacher.blueprint();
      Blueprint blueprint = index == FIRST_WIDTHS.length
          ? new Blueprint(like.function(), 0, 0, 1)
          : new Blueprint(like.function(), Math.max(1, like.depth()), FIRST_WIDTHS[index], like.slope());
      return train(blueprint.build(setting, random), habits, random);
    }), setting);
  }

  Front next(Front parents, int generation) {
    List<Pupil> ranked = parents.ranked(setting);
    List<Pupil> undominated = parents.undominated();
    List<Pupil> children = setting.workers().map(Budget.PUPILS_PER_GENERATION, index -> {
      RandomStream random = setting.random(generation, Setting.Purpose.PUPIL, index);
      return child(random.chance(BY_RANK) ? Selection.byRank(ranked, 0.35, random) : Selection.any(undominated, random),
          random);
    });
    return parents.with(children, setting);
  }

  private Pupil child(Pupil parent, RandomStream random) {
    Mutation mutation = Mutation.draw(setting, random);
    Network network = mutation.apply(parent.network(), trace(parent.network(), random), setting, random);
    if (!setting.uses(Ingredient.INHERITANCE)) {
      network = Blueprint.withRandomWeights(network, random);
    }
    return train(network, parent.habits().mutated(random), random);
  }

  private Pupil train(Network network, Habits habits, RandomStream random) {
    int excess = network.wiring().connections() - setting.maxConnections();
    Course course = new Course(setting, excess > 0 ? pruned(network, excess, random) : network, habits, lesson.rows(),
        lesson.work());
    Network trained = course.trainTo(1);
    return new Pupil(trained, course.habits(), lesson.examine(trained, setting));
  }

  private Network pruned(Network network, int connections, RandomStream random) {
    Pruning pruning = new Pruning(network, trace(network, random), setting);
    pruning.cutConnections(connections);
    return pruning.finish();
  }

  private Trace trace(Network network, RandomStream random) {
    int first = random.nextInt(Math.max(1, lesson.rows().rows() - TRACE_ROWS));
    return Trace.of(network, lesson.rows(), setting.loss(), first, TRACE_ROWS, setting.workers());
  }
}
