/** One attempt at one run: from its checkpoint to its next fenced write. */
@NullMarked
package dev.neurogrove.runs.execution;

import org.jspecify.annotations.NullMarked;
