/** An experiment as a study: statistics, comparisons, learning curves and tidy tables. */
@NullMarked
package dev.neurogrove.experiments.summary;

import org.jspecify.annotations.NullMarked;
