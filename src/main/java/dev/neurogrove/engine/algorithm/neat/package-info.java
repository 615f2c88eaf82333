/** NEAT, after Stanley and Miikkulainen (2002). */
@NullMarked
package dev.neurogrove.engine.algorithm.neat;

import org.jspecify.annotations.NullMarked;
