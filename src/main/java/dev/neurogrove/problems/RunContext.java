package dev.neurogrove.problems;

import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.parallel.Workers;
import java.util.UUID;

/**
 * The run for which a problem is prepared.
 *
 * @param seed for the problem's own draws, such as its split; the same for all arms of a repetition
 */
public record RunContext(UUID runId, int repetition, long seed, Arm arm, Workers workers) {}
