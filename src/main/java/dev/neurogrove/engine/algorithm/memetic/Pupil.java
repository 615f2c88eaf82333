package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.network.Network;

/**
 * A candidate for the run's result.
 *
 * @param mark the one to expect on unseen rows
 */
record Pupil(Network network, Habits habits, Mark mark) {

  int connections() {
    return network.wiring().connections();
  }
}
