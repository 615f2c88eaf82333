package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.ColumnType;

/**
 * All that a survey has decided on one column. Equal plans build equal columns.
 *
 * @param type a category, unless given, stands for any words, which may yet prove to be text
 * @param given whether the user or the file's format named the type
 */
public record ColumnPlan(Place place, ColumnType type, boolean given, CellRule rule) {}
