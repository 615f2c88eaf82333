/** Gradients and the trainers that follow them. */
@NullMarked
package dev.neurogrove.engine.training;

import org.jspecify.annotations.NullMarked;
