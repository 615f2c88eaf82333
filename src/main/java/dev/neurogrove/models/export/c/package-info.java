/** Prints a model as one C99 file, in floats or in integers alone. */
@NullMarked
package dev.neurogrove.models.export.c;

import org.jspecify.annotations.NullMarked;
