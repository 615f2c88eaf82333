package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Trace;

/** The changes that make a pupil's child, each with its chance in a hundred. Training always follows. */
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

  static Mutation draw(Setting setting, RandomStream random) {
    Mutation[] all = values();
    int index = 0;
    for (int left = random.nextInt(100); left >= all[index].chance; index++) {
      left -= all[index].chance;
    }
    boolean allowed = switch (all[index]) {
      case ADD_CONNECTIONS, ADD_NEURONS -> setting.uses(Ingredient.GROWTH);
      case SLOPE -> setting.uses(Ingredient.SLOPES);
      default -> true;
    };
    return allowed ? all[index] : NONE;
  }

  Network apply(Network network, Trace trace, Setting setting, RandomStream random) {
    Wiring wiring = network.wiring();
    int hidden = wiring.hiddenNeurons();
    return switch (this) {
      case NONE -> network;
      case CUT_CONNECTIONS, CUT_NEURONS, CUT_INPUTS -> cut(new Pruning(network, trace, setting), wiring, random);
      case ADD_CONNECTIONS ->
        new Growth(network, trace, random).addConnections(some(wiring.connections(), 0.3, random));
      case ADD_NEURONS -> new Growth(network, trace, random).addNeurons(some(hidden, 0.25, random), setting);
      case FUNCTION, SLOPE -> hidden == 0 ? network : retune(new Draft(network), hidden, setting, random);
    };
  }

  private Network cut(Pruning pruning, Wiring wiring, RandomStream random) {
    switch (this) {
      case CUT_INPUTS -> pruning.cutNodes(0, wiring.inputs(), some(Pupil.usedInputs(wiring), 0.15, random));
      case CUT_NEURONS -> pruning.cutNodes(wiring.inputs(), wiring.inputs() + wiring.hiddenNeurons(),
          some(wiring.hiddenNeurons(), 0.35, random));
      default -> pruning.cutConnections(some(wiring.connections(), 0.45, random));
    }
    return pruning.finish();
  }

  private Network retune(Draft draft, int hidden, Setting setting, RandomStream random) {
    for (int left = some(hidden, 0.15, random); left > 0; left--) {
      Draft.Neuron neuron = draft.neuron(draft.inputs() + random.nextInt(hidden));
      if (this == FUNCTION) {
        neuron.function = setting.randomFunction(random);
      } else {
        neuron.slope = Draft.slopeTimes(neuron.slope, StrictMath.exp(0.5 * random.nextGaussian()));
      }
    }
    return draft.toNetwork();
  }

  /** At least one, and at most about this share of the count. */
  private static int some(int count, double share, RandomStream random) {
    return 1 + (int) (count * share * random.nextDouble());
  }
}
