/** Reads a file, as people save it, into typed columns or refuses it with the cause. */
@NullMarked
package dev.neurogrove.datasets.reading;

import org.jspecify.annotations.NullMarked;
