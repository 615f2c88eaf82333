/** Turns a model's graph into a program of integer steps, and measures what that costs in accuracy. */
@NullMarked
package dev.neurogrove.models.export.fixed;

import org.jspecify.annotations.NullMarked;
