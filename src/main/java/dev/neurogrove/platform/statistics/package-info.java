/** Statistics that more than one feature needs. */
@NullMarked
package dev.neurogrove.platform.statistics;

import org.jspecify.annotations.NullMarked;
