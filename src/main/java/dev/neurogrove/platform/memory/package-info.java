/** The node's one memory budget, and what draws on it. */
@NullMarked
package dev.neurogrove.platform.memory;

import org.jspecify.annotations.NullMarked;
