/** CMA-ES on the weights of a fixed network, with restarts. */
@NullMarked
package dev.neurogrove.engine.algorithm.cmaes;

import org.jspecify.annotations.NullMarked;
