package dev.neurogrove.datasets.problem;

import dev.neurogrove.datasets.coding.Preprocessing;
import dev.neurogrove.engine.data.SplitData;

/** One run's coded rows, the coding that its model keeps, and the data set's content hash. */
public record PreparedProblem(SplitData data, Preprocessing preprocessing, String dataHash) {}
