/** Divides examples into parts, and finds what a division must respect: groups, repeated rows and drift. */
@NullMarked
package dev.neurogrove.problems.split;

import org.jspecify.annotations.NullMarked;
