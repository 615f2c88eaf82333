/** Standard evolution of deep networks with diverse transfer functions. */
@NullMarked
package dev.neurogrove.engine.algorithm.sedeenn;

import org.jspecify.annotations.NullMarked;
