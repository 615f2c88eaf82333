/** The kinds of problem, from what a user submits to what a run works on. */
@NullMarked
package dev.neurogrove.problems;

import org.jspecify.annotations.NullMarked;
