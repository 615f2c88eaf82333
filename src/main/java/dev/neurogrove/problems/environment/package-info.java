/** Simulated control tasks as a kind of problem. */
@NullMarked
package dev.neurogrove.problems.environment;

import org.jspecify.annotations.NullMarked;
