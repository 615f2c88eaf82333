/** Statistics over repeated runs: estimates, ranks and paired tests. */
@NullMarked
package dev.neurogrove.experiments.summary.statistics;

import org.jspecify.annotations.NullMarked;
