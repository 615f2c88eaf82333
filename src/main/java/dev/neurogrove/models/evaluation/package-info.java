/** Judges a stored model: its scores on any labelled rows, its inputs' importance, and the spread of its errors. */
@NullMarked
package dev.neurogrove.models.evaluation;

import org.jspecify.annotations.NullMarked;
