package dev.neurogrove.problems.table;

import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.problems.coding.Preprocessing;

/** One run's coded rows, the coding that its model keeps, and the data set's content hash. */
public record PreparedTable(SplitData data, Preprocessing preprocessing, String dataHash) {}
