/** Errors of networks on rows. */
@NullMarked
package dev.neurogrove.engine.fitness.table;

import org.jspecify.annotations.NullMarked;
