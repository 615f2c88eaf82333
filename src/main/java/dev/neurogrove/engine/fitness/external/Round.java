package dev.neurogrove.engine.fitness.external;

import dev.neurogrove.engine.network.Network;
import java.util.List;

/**
 * Networks whose fitness a run needs all at once, each with the seed for its evaluation.
 *
 * @param number counts the rounds of one generation from 0
 */
public record Round(int generation, int number, List<Network> networks, int[] seeds) {}
