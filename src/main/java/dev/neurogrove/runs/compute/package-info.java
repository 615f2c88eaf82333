/** The one bounded pool of compute threads. */
@NullMarked
package dev.neurogrove.runs.compute;

import org.jspecify.annotations.NullMarked;
