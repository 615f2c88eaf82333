/** Runs as the API shows and controls them. */
@NullMarked
package dev.neurogrove.runs;

import org.jspecify.annotations.NullMarked;
