package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.table.CellRule.DateOrder;
import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import dev.neurogrove.datasets.table.ColumnProfile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a table is to be read.
 *
 * @param dateOrder null where no date depends on it
 * @param markers the texts that count as missing, and how often each came
 */
public record ReadingPlan(List<ColumnPlan> columns, DecimalMark decimal, @Nullable DateOrder dateOrder,
    List<ColumnProfile.Count> markers, List<String> warnings) {}
