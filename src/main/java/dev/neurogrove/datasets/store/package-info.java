/** Keeps data sets in PostgreSQL, and the columns in use in memory. */
@NullMarked
package dev.neurogrove.datasets.store;

import org.jspecify.annotations.NullMarked;
