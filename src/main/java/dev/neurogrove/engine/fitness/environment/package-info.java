/** What a network is worth as a controller in a simulated task. */
@NullMarked
package dev.neurogrove.engine.fitness.environment;

import org.jspecify.annotations.NullMarked;
