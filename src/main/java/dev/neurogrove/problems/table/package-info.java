/** Turns a data set into a problem: targets, task, inputs and the split. */
@NullMarked
package dev.neurogrove.problems.table;

import org.jspecify.annotations.NullMarked;
