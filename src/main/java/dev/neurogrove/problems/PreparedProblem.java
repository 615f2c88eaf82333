package dev.neurogrove.problems;

import dev.neurogrove.engine.fitness.Fitness;
import dev.neurogrove.problems.coding.Preprocessing;
import org.jspecify.annotations.Nullable;

/**
 * What one run works on.
 *
 * @param preprocessing the coding that its models keep
 * @param dataHash the content hash of its data set, where it has one
 */
public record PreparedProblem(Fitness fitness, Preprocessing preprocessing, @Nullable String dataHash) {}
