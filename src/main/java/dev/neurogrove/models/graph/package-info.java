/**
 * A model's arithmetic from raw values to the answer, as one typed graph of scalars. Every export is printed from it,
 * so a new node function needs a case in {@link Activations} and a new coding one in {@link Codings}, and no more.
 */
@NullMarked
package dev.neurogrove.models.graph;

import org.jspecify.annotations.NullMarked;
