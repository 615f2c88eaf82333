/** The service's entry point. */
@NullMarked
package dev.neurogrove;

import org.jspecify.annotations.NullMarked;
