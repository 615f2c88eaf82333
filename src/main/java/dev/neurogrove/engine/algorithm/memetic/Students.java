package dev.neurogrove.engine.algorithm.memetic;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;

/** The second stage: cuts large networks down, and then evolves the small ones' connections, neurons and functions. */
final class Students {

  /** The share of parents that are chosen by cost. The others come from anywhere on the front. */
  private static final double BY_RANK = 0.6;
  private static final double USUAL_KEPT = 0.75;
  private static final double LEAST_KEPT = 0.4;
  private static final int FIRST_STEPS = 1000;
  /** A larger start than this, or than so many neurons in the first layer, gains nothing. */
  private static final int ENOUGH_CONNECTIONS = 10_000;
  private static final int ENOUGH_WIDTH = 24;
  /** The linear model's descent gets this share of a network's work. */
  private static final double LINEAR_SHARE = 0.05;
  /** As shares of the teachers' rate, and of the descent's, which would undo what a child's parent knows. */
  private static final double DESCENT_RATE = 0.7;
  private static final double CHILD_RATE = 0.3;

  private final Lesson lesson;
  private final MemeticRun run;

  Students(Lesson lesson) {
    this.lesson = lesson;
    run = lesson.run();
  }

  /** Three descents: from a network like the best teacher, from one unlike it, and from a linear model. */
  List<Student> first(LayerGenes best, List<Ramp> ramps, int generation) {
    double kept =
        Math.max(LEAST_KEPT, StrictMath.pow(USUAL_KEPT, StrictMath.pow(Math.min(1, run.budget().effort()), -0.3)));
    double work = run.budget().workPerDescent();
    HiddenFunction unlike =
        best.function() == NodeFunction.RECTIFIER ? HiddenFunction.GAUSSIAN : HiddenFunction.RECTIFIER;
    return run.workers().map(3, index -> {
      RandomStream random = run.random(generation, MemeticRun.Purpose.STUDENT, index);
      LayerGenes layers = switch (index) {
        case 0 -> large(best.ramps().isEmpty() ? List.of() : ramps, best.function(), best.slope(), work);
        case 1 -> large(ramps, run.allowed(unlike, random), 1, work);
        default -> new LayerGenes(List.of(), best.function(), 0, 0, 1);
      };
      return new Descent(lesson, kept, layers.depth() == 0 ? LINEAR_SHARE * work : work).from(layers.build(run, random),
          TrainingGenes.of(true, lesson.decay(), 0).withRateTimes(DESCENT_RATE), random);
    }).stream().flatMap(List::stream).map(student -> student.withGenes(student.genes().withRateTimes(CHILD_RATE)))
        .toList();
  }

  /** Rectifiers gain from a third layer. */
  private LayerGenes large(List<Ramp> ramps, NodeFunction function, float slope, double work) {
    LayerGenes design = new LayerGenes(ramps, function, function == NodeFunction.RECTIFIER ? 3 : 2, 0, slope);
    double affordable = Training.affordableConnections(Descent.FIRST_SHARE * work, FIRST_STEPS, lesson.rows().rows());
    double enough = Math.max(ENOUGH_CONNECTIONS, ENOUGH_WIDTH * (run.budget().width() + ramps.size()))
        * Math.sqrt(Math.max(1, run.budget().effort()));
    return design.fitting(Math.min(affordable / Math.sqrt(Math.min(1, run.budget().effort())), enough), run);
  }

  Front next(Front parents, int generation) {
    List<Student> ranked = parents.ranked(run);
    List<Student> undominated = parents.undominated();
    List<Student> children = run.workers().map(Budget.STUDENTS_PER_GENERATION, index -> {
      RandomStream random = run.random(generation, MemeticRun.Purpose.STUDENT, index);
      return child(random.chance(BY_RANK) ? Selection.byRank(ranked, 0.35, random) : Selection.any(undominated, random),
          random);
    });
    return parents.with(children, run);
  }

  private Student child(Student parent, RandomStream random) {
    Mutation mutation = Mutation.draw(run, random);
    Network network = mutation.apply(parent.network(), lesson.activations(parent.network(), random), run, random);
    if (!run.uses(Ingredient.INHERITANCE)) {
      network = network.withParameters(LayerGenes.randomParameters(network.wiring(), random));
    }
    TrainingGenes genes = parent.genes().mutated(random);
    Student child = lesson.teach(network, genes, run.budget().workPerChild(), false);
    // What has grown past a limit is cut only now, so that its new parts could show their worth.
    return run.limits().allow(child.network())
        ? child
        : lesson.teach(run.limits().enforce(child.network(), lesson, random), genes,
            run.budget().workPerChild(), false);
  }
}
