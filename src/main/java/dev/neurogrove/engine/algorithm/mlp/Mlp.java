package dev.neurogrove.engine.algorithm.mlp;

import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.algorithm.common.RandomNetworks;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.evolution.Report;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.TrainingProblem;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Adam;
import dev.neurogrove.engine.training.CrossEntropy;
import dev.neurogrove.engine.training.LevenbergMarquardt;
import dev.neurogrove.engine.training.Loss;
import dev.neurogrove.engine.training.Objective;
import dev.neurogrove.engine.training.Rprop;
import dev.neurogrove.engine.training.Trainer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Trains one network in blocks of epochs, and keeps the block that was best on the validation rows. */
final class Mlp implements Algorithm<Mlp.State> {

  /** The costs are on the validation rows, or on the training rows where there are none. */
  record State(int generation, Trainer.State training, Cost cost, Network best, Cost bestCost) {}

  private final MlpArm arm;
  private final TrainingData data;
  private final long seed;
  private final Workers workers;
  private final boolean logits;
  private final Wiring wiring;
  private final Objective objective;
  private final Trainer trainer;
  private final Function<Network, Cost> judge;

  Mlp(MlpArm arm, TrainingProblem problem, long seed, Workers workers) {
    this.arm = arm;
    data = problem.data();
    this.seed = seed;
    this.workers = workers;
    logits = arm.crossEntropy() && data.classification();
    int count = data.train().rows();
    Patterns rows = arm.trainer() == TrainerKind.ADAM
        ? data.train().select(RandomStream.of(seed, 0, 0, 0).permutation(count))
        : data.train();
    wiring = Layers.of(data, arm.hiddenLayers()).wiring();
    objective = Objective.of(rows, logits ? new CrossEntropy(data.heads()) : Loss.SQUARED, wiring, arm.weightDecay());
    trainer = switch (arm.trainer()) {
      case RPROP -> new Rprop(arm.initialStep().floatValue(), arm.maxStep().floatValue());
      case ADAM -> new Adam(arm.learningRate(), arm.batchSize(),
          (long) arm.epochs() * Math.ceilDiv(count, arm.batchSize()));
      case LEVENBERG_MARQUARDT -> new LevenbergMarquardt(LevenbergMarquardt.USUAL_DAMPING, count);
    };
    judge = data.validation().isEmpty() ? problem::trainingCost : problem::validationCost;
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  /** The untrained network is no block, so the first block with finite outputs replaces it. */
  @Override
  public Proposal<State> start() {
    NodeFunction[] activations = new NodeFunction[wiring.neurons()];
    Arrays.fill(activations,
        data.classification() && !logits ? NodeFunction.LOGISTIC : NodeFunction.IDENTITY_PLUS_BIAS);
    Arrays.fill(activations, 0, wiring.hiddenNeurons(), arm.activation());
    Network network = RandomNetworks.uniform(wiring, activations, arm.initialWeightRange(), RandomStream.of(seed))
        .withLogits(logits);
    return Proposal.done(new State(0, trainer.start(network), judge.apply(network), network, Cost.WORST));
  }

  @Override
  public Proposal<State> step(State previous, int generation) {
    int epochs = Math.min(arm.epochsPerGeneration(), arm.epochs() - (generation - 1) * arm.epochsPerGeneration());
    Trainer.State training = trainer.train(previous.training(), objective,
        (long) epochs * trainer.stepsPerEpoch(data.train().rows()), workers);
    Cost cost = judge.apply(training.network());
    boolean better = data.validation().isEmpty() ? cost.finite() : cost.compareTo(previous.bestCost()) < 0;
    return Proposal.done(better
        ? new State(generation, training, cost, training.network(), cost)
        : new State(generation, training, cost, previous.best(), previous.bestCost()));
  }

  @Override
  public Report report(State state) {
    return new Report(state.best(), state.generation() + 1L, state.cost().value(), state.cost().value(),
        List.of(Measures.OVERFLOWED.of(state.cost().finite() ? 0 : 1)),
        state.generation() >= arm.generations());
  }
}
