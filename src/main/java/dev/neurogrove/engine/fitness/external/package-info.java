/** A fitness that clients work out. */
@NullMarked
package dev.neurogrove.engine.fitness.external;

import org.jspecify.annotations.NullMarked;
