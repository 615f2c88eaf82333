/** A run's states, and every statement that changes them. */
@NullMarked
package dev.neurogrove.runs.lifecycle;

import org.jspecify.annotations.NullMarked;
