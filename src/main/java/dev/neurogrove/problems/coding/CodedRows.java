package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.engine.data.Patterns;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block of a request's rows.
 *
 * @param patterns the coded inputs, without targets
 * @param kept for each row, the cells that were asked for; empty if none were
 * @param targets empty unless asked for; a label that the model does not know has the index after its last
 * @param stamps for each row of a series, what it forecasts; else empty
 */
public record CodedRows(Patterns patterns, List<List<@Nullable Object>> kept, List<Column> targets,
    @Nullable Column weights, List<Stamp> stamps) {}
