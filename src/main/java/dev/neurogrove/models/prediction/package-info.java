/** Predicts from the rows of a request, and writes the answer as JSON or CSV. */
@NullMarked
package dev.neurogrove.models.prediction;

import org.jspecify.annotations.NullMarked;
