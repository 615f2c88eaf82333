package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.network.Network;
import java.util.List;

/**
 * One design, trained once for each fold.
 *
 * @param networks per fold, a network that has never seen that fold's held-out rows
 * @param mark theirs on the held-out rows
 */
record Teacher(Blueprint blueprint, Habits habits, List<Network> networks, Mark mark) {}
