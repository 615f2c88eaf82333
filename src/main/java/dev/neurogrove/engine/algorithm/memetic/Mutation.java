package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.editing.EditableNetwork;
import dev.neurogrove.engine.editing.Growth;
import dev.neurogrove.engine.editing.Pruning;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Activations;

/** The changes that make a student's child, each with its chance in a hundred. Training always follows. */
enum Mutation {
  NONE(20),
  CUT_CONNECTIONS(33),
  CUT_NEURONS(12),
  CUT_INPUTS(5),
  ADD_CONNECTIONS(12),
  ADD_NEURONS(7),
  FUNCTION(6),
  SLOPE(5);

  private final int chance;

  Mutation(int chance) {
    this.chance = chance;
  }

  static Mutation draw(MemeticRun run, RandomStream random) {
    Mutation[] all = values();
    int index = 0;
    for (int left = random.nextInt(100); left >= all[index].chance; index++) {
      left -= all[index].chance;
    }
    boolean allowed = switch (all[index]) {
      case ADD_CONNECTIONS, ADD_NEURONS -> run.uses(Ingredient.GROWTH);
      case SLOPE -> run.uses(Ingredient.SLOPES);
      default -> true;
    };
    return allowed ? all[index] : NONE;
  }

  Network apply(Network network, Activations activations, MemeticRun run, RandomStream random) {
    Wiring wiring = network.wiring();
    int hidden = wiring.hiddenNeurons();
    return switch (this) {
      case NONE -> network;
      case CUT_CONNECTIONS, CUT_NEURONS, CUT_INPUTS -> cut(run.pruning(network, activations), wiring, random);
      case ADD_CONNECTIONS ->
        new Growth(network, activations, random).addConnections(some(wiring.connections(), 0.3, random));
      case ADD_NEURONS ->
        new Growth(network, activations, random).addNeurons(some(hidden, 0.25, random), run::randomFunction);
      case FUNCTION, SLOPE -> hidden == 0 ? network : retune(new EditableNetwork(network), hidden, run, random);
    };
  }

  private Network cut(Pruning pruning, Wiring wiring, RandomStream random) {
    switch (this) {
      case CUT_INPUTS -> pruning.cutNodes(0, wiring.inputs(), some(Student.usedInputs(wiring), 0.15, random));
      case CUT_NEURONS -> pruning.cutNodes(wiring.inputs(), wiring.inputs() + wiring.hiddenNeurons(),
          some(wiring.hiddenNeurons(), 0.35, random));
      default -> pruning.cutConnections(some(wiring.connections(), 0.45, random));
    }
    return pruning.finish();
  }

  private Network retune(EditableNetwork edited, int hidden, MemeticRun run, RandomStream random) {
    for (int left = some(hidden, 0.15, random); left > 0; left--) {
      EditableNetwork.Neuron neuron = edited.neuron(edited.inputs() + random.nextInt(hidden));
      if (this == FUNCTION) {
        neuron.function = run.randomFunction(random);
      } else {
        neuron.slope = EditableNetwork.slopeTimes(neuron.slope, StrictMath.exp(0.5 * random.nextGaussian()));
      }
    }
    return edited.toNetwork();
  }

  /** At least one, and at most about this share of the count. */
  private static int some(int count, double share, RandomStream random) {
    return 1 + (int) (count * share * random.nextDouble());
  }
}
