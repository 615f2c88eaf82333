/** The data sets that every service has. */
@NullMarked
package dev.neurogrove.datasets.builtin;

import org.jspecify.annotations.NullMarked;
