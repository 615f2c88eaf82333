/** Finds the table among a file's lines: its header, its rows, and the titles, notes and totals around them. */
@NullMarked
package dev.neurogrove.datasets.reading.layout;

import org.jspecify.annotations.NullMarked;
