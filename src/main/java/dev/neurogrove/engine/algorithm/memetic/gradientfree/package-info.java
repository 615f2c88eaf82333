/** The memetic method where there is no gradient: start small, tune by an evolution strategy, grow when stuck. */
@NullMarked
package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import org.jspecify.annotations.NullMarked;
