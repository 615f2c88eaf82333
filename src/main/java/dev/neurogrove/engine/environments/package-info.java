/** The simulated control tasks, and the pass that plays many episodes of them side by side in the vector lanes. */
@NullMarked
package dev.neurogrove.engine.environments;

import org.jspecify.annotations.NullMarked;
