/** The evolution strategy that tunes weights for {@code cmaes} and, where there is no gradient, for {@code memetic}. */
@NullMarked
package dev.neurogrove.engine.algorithm.strategy;

import org.jspecify.annotations.NullMarked;
