/** The baseline: a fixed layered network, trained by gradient. */
@NullMarked
package dev.neurogrove.engine.algorithm.mlp;

import org.jspecify.annotations.NullMarked;
