/** Growing and pruning networks of weighted sums, for any method that changes structure. */
@NullMarked
package dev.neurogrove.engine.editing;

import org.jspecify.annotations.NullMarked;
