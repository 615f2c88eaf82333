/** What a network is worth. */
@NullMarked
package dev.neurogrove.engine.fitness;

import org.jspecify.annotations.NullMarked;
