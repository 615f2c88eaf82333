/** The contract that every algorithm meets, and the driver that runs one. */
@NullMarked
package dev.neurogrove.engine.evolution;

import org.jspecify.annotations.NullMarked;
