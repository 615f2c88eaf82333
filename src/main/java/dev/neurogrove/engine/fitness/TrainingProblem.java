package dev.neurogrove.engine.fitness;

import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.network.Network;

/** A problem with gradients: its rows, and what a network costs on them. Any number of threads may share it. */
public interface TrainingProblem {

  TrainingData data();

  Cost trainingCost(Network network);

  /** Needs at least one validation row. */
  Cost validationCost(Network network);
}
