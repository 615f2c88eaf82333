/** Submitting, watching, cancelling and deleting experiments. */
@NullMarked
package dev.neurogrove.experiments;

import org.jspecify.annotations.NullMarked;
