/** Typed columns in memory, their profiles, and how a cell's text becomes a value. */
@NullMarked
package dev.neurogrove.datasets.table;

import org.jspecify.annotations.NullMarked;
