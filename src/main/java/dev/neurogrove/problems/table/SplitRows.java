package dev.neurogrove.problems.table;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(description = "The data set's rows in each part of a run, counted from 0 as in its preview. For a forecast "
    + "they are the rows that hold the targets.")
public record SplitRows(int[] train, int[] validation, int[] test) {}
