package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.editing.Pruning;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Activations;
import java.util.List;

/** The second stage: evolves the connections, neurons, inputs, functions and slopes of small networks. */
final class Students {

  /** The share of parents that are chosen by cost. The others come from anywhere on the front. */
  private static final double BY_RANK = 0.7;
  /** The widths of the fresh networks among the first students, where 0 is the linear model. */
  private static final int[] FIRST_WIDTHS = {4, 10, 20, 0};

  /** The share of a student's training that goes before each cut of inputs. */
  private static final double INTERIM_WORK = 0.3;

  private final MemeticRun run;
  private final Distillation distillation;

  Students(MemeticRun run, Distillation distillation) {
    this.run = run;
    this.distillation = distillation;
  }

  /** A linear model, narrow networks like the best teacher, and the committee's own networks, whole and halved. */
  Front first(Committee committee, int generation) {
    return new Front(List.of()).with(run.workers().map(Budget.STUDENTS_PER_GENERATION, index -> {
      RandomStream random = run.random(generation, MemeticRun.Purpose.STUDENT, index);
      return index < FIRST_WIDTHS.length
          ? fresh(committee.members().getFirst().layers(), FIRST_WIDTHS[index], random)
          : borrowed(committee.members(), index - FIRST_WIDTHS.length, random);
    }), run);
  }

  private Student fresh(LayerGenes like, int width, RandomStream random) {
    LayerGenes layers =
        new LayerGenes(like.function(), width == 0 ? 0 : Math.max(1, like.depth()), width, like.slope());
    return train(layers.build(run, random), TrainingGenes.of(true, distillation.decay(), 0), random);
  }

  private Student borrowed(List<Teacher> members, int index, RandomStream random) {
    Network whole = members.get(index / 2 % members.size()).networks().getFirst();
    Network network = index % 2 == 0 ? whole : pruned(whole, whole.wiring().connections() / 2, random);
    return train(network, TrainingGenes.of(true, distillation.decay(), 0).withRateTimes(0.5), random);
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
    Network network = mutation.apply(parent.network(), activations(parent.network(), random), run, random);
    if (!run.uses(Ingredient.INHERITANCE)) {
      network = LayerGenes.withRandomWeights(network, random);
    }
    return train(network, parent.genes().mutated(random), random);
  }

  private Student train(Network network, TrainingGenes genes, RandomStream random) {
    Network allowed = run.limits().enforce(chooseInputs(network, genes, random), large -> pruning(large, random));
    Training training = new Training(run, allowed, genes, distillation.rows(), distillation.work());
    training.trainTo(1);
    return new Student(training.network(), training.genes(), distillation.judge(training.network(), run));
  }

  /**
   * Halves the inputs beyond the limit until none is left. It trains before each cut, so that a new input can show its
   * worth, and one of two that say the same can take over from the other.
   */
  private Network chooseInputs(Network network, TrainingGenes genes, RandomStream random) {
    Network narrowed = network;
    for (int excess = run.limits().excessInputs(narrowed); excess > 0; excess = run.limits().excessInputs(narrowed)) {
      Training training = new Training(run, narrowed, genes, distillation.rows(), INTERIM_WORK * distillation.work());
      training.trainTo(1);
      narrowed = run.limits().withFewerInputs(pruning(training.network(), random), excess / 2);
    }
    return narrowed;
  }

  private Pruning pruning(Network network, RandomStream random) {
    return run.pruning(network, activations(network, random));
  }

  private Network pruned(Network network, int connections, RandomStream random) {
    Pruning pruning = pruning(network, random);
    pruning.cutConnections(connections);
    return pruning.finish();
  }

  private Activations activations(Network network, RandomStream random) {
    int first = random.nextInt(Math.max(1, distillation.rows().rows() - Pruning.ROWS));
    return Activations.of(network, distillation.rows(), run.loss(), first, Pruning.ROWS, run.workers());
  }
}
