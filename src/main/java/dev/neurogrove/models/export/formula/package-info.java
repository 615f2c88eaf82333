/** Prints a model as equations in the table's own columns and units. */
@NullMarked
package dev.neurogrove.models.export.formula;

import org.jspecify.annotations.NullMarked;
