/** Stored runs, their generations, and each experiment's progress. */
@NullMarked
package dev.neurogrove.runs.store;

import org.jspecify.annotations.NullMarked;
