/** The methods, one package each, and the place where they are registered. */
@NullMarked
package dev.neurogrove.engine.algorithm;

import org.jspecify.annotations.NullMarked;
