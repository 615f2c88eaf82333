/** Random streams that are derived from keys. */
@NullMarked
package dev.neurogrove.engine.random;

import org.jspecify.annotations.NullMarked;
