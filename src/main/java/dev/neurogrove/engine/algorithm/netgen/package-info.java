/** A genetic algorithm over structure, activations and RProp's parameters. */
@NullMarked
package dev.neurogrove.engine.algorithm.netgen;

import org.jspecify.annotations.NullMarked;
