/** Coded rows and what their outputs stand for. */
@NullMarked
package dev.neurogrove.engine.data;

import org.jspecify.annotations.NullMarked;
