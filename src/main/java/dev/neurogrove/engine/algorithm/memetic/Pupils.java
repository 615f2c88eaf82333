package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Trace;
import java.util.List;

/** The second stage: evolves the connections, neurons, inputs, functions and slopes of small networks. */
final class Pupils {

  /** The share of parents that are chosen by cost. The others come from anywhere on the front. */
  private static final double BY_RANK = 0.7;
  /** The widths of the fresh networks among the first pupils, where 0 is the linear model. */
  private static final int[] FIRST_WIDTHS = {4, 10, 20, 0};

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
      return index < FIRST_WIDTHS.length
          ? fresh(committee.members().getFirst().blueprint(), FIRST_WIDTHS[index], random)
          : borrowed(committee.members(), index - FIRST_WIDTHS.length, random);
    }), setting);
  }

  private Pupil fresh(Blueprint like, int width, RandomStream random) {
    Blueprint blueprint =
        new Blueprint(like.function(), width == 0 ? 0 : Math.max(1, like.depth()), width, like.slope());
    return train(blueprint.build(setting, random), Habits.of(true, lesson.decay(), 0), random);
  }

  private Pupil borrowed(List<Teacher> members, int index, RandomStream random) {
    Network whole = members.get(index / 2 % members.size()).networks().getFirst();
    Network network = index % 2 == 0 ? whole : pruned(whole, whole.wiring().connections() / 2, random);
    return train(network, Habits.of(true, lesson.decay(), 0).withRateTimes(0.5), random);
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
    course.trainTo(1);
    return new Pupil(course.network(), course.habits(), lesson.examine(course.network(), setting));
  }

  private Network pruned(Network network, int connections, RandomStream random) {
    Pruning pruning = new Pruning(network, trace(network, random), setting);
    pruning.cutConnections(connections);
    return pruning.finish();
  }

  private Trace trace(Network network, RandomStream random) {
    int first = random.nextInt(Math.max(1, lesson.rows().rows() - Pruning.TRACE_ROWS));
    return Trace.of(network, lesson.rows(), setting.loss(), first, Pruning.TRACE_ROWS, setting.workers());
  }
}
