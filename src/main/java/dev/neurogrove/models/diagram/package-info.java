/** Draws a network as SVG. */
@NullMarked
package dev.neurogrove.models.diagram;

import org.jspecify.annotations.NullMarked;
